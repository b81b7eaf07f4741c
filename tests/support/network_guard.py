"""Keep tests on loopback. The one exception is the download of a model from Hugging Face."""

import ipaddress
import os
import socket
import sys
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

MODEL_DOMAINS = ("huggingface.co", "hf.co")
STARTUP_FOLDER = str(Path(__file__).with_name("guarded"))

# A connection names an address and not a host, so what the allowed hosts resolved to is remembered.
_model_addresses = set()


class NetworkBlocked(RuntimeError):
    """Not an OSError, so that no client retries it or takes it for a dead server."""


@cache
def block_network():
    """Guard this process, and every Python process that inherits its environment, for good."""
    sys.addaudithook(_audit)
    socket.getaddrinfo = _remembering(socket.getaddrinfo)
    paths = [STARTUP_FOLDER, *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    os.environ["PYTHONPATH"] = os.pathsep.join(dict.fromkeys(filter(None, paths)))
    # A proxy on loopback would carry requests past the guard.
    for name in [name for name in os.environ if name.lower() in ("http_proxy", "https_proxy", "all_proxy")]:
        del os.environ[name]


def _audit(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        _check(arguments[0])
    elif event in ("socket.connect", "socket.sendto", "socket.sendmsg") and isinstance(arguments[1], tuple):
        _check(arguments[1][0])


def _check(host):
    name = _name(host)
    if not (_is_loopback(name) or _is_model_host(name) or name in _model_addresses):
        raise NetworkBlocked(f"Tests may not reach {name}.")


def _remembering(getaddrinfo):
    def resolve(host, *arguments, **options):
        found = getaddrinfo(host, *arguments, **options)
        if _is_model_host(_name(host)):
            _model_addresses.update(address[0] for *_, address in found)
        return found

    return resolve


def _name(host):
    return os.fsdecode(host or "localhost").lower().rstrip(".")


def _is_loopback(name):
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def _is_model_host(name):
    mirror = urlsplit(os.environ.get("HF_ENDPOINT", "")).hostname
    return name == mirror or any(f".{name}".endswith(f".{domain}") for domain in MODEL_DOMAINS)
