"""Send one request with aiohttp, and read a bounded reply."""

import os
import time
from dataclasses import replace
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from glee_federated.errors import EndpointDown, QueryTooHeavy
from glee_federated.settings.network import NetworkSettings
from glee_federated.sources.http.address import Address
from glee_federated.sources.http.replies import Fault, Reply, Stall, Unreachable
from glee_federated.sources.http.request import Request


class Wire:
    def __init__(self, settings: NetworkSettings, user_agent: str) -> None:
        self._settings = settings
        self._proxies: dict[str, str | None] = {}
        self._session = aiohttp.ClientSession(
            # The gates limit connections.
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": user_agent},
        )

    async def send(self, request: Request, read_timeout: float) -> Reply:
        """aiohttp's errors quote URLs, a proxy's password included, so their text is never passed on."""
        start = time.monotonic()
        try:
            async with self._open(request, read_timeout) as response:
                return replace(await self._read(response), seconds=time.monotonic() - start)
        except aiohttp.ClientSSLError as error:
            raise EndpointDown(f"no secure connection ({error.__cause__})") from None
        except aiohttp.ClientHttpProxyError as error:
            raise Unreachable(f"the proxy answered HTTP {error.status}") from None
        except aiohttp.ClientConnectorError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise Unreachable(f"cannot connect to {error.host}:{error.port} ({reason})") from None
        except aiohttp.ConnectionTimeoutError:
            raise Unreachable(f"no connection within {self._settings.connect_timeout:g} s") from None
        except aiohttp.SocketTimeoutError:
            raise Stall(f"silent for {read_timeout:g} s") from None
        except TimeoutError:
            raise QueryTooHeavy(f"the reply did not end within {self._settings.total_timeout:g} s") from None
        except aiohttp.InvalidURL:
            raise EndpointDown("its URL, or that of the proxy, is not valid") from None
        except (aiohttp.ClientError, OSError) as error:
            raise Fault(f"the connection failed ({type(error).__name__})") from None

    async def close(self) -> None:
        await self._session.close()

    def _open(self, request: Request, read_timeout: float) -> "aiohttp.client._RequestContextManager":
        address = request.address
        headers = {"Accept": request.accept}
        if address.authorization:
            headers["Authorization"] = address.authorization
        in_url, form = address.fields + address.secret_fields, None
        if request.method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            form = URL.build(query=request.fields).raw_query_string.encode()
        else:
            in_url += request.fields
        return self._session.request(
            request.method,
            address.base,
            params=in_url,
            data=form,
            headers=headers,
            proxy=self._proxy(address),
            # The client follows them itself, within the next host's limits and without secrets.
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(
                total=self._settings.total_timeout,
                sock_connect=self._settings.connect_timeout,
                sock_read=read_timeout,
            ),
        )

    async def _read(self, response: aiohttp.ClientResponse) -> Reply:
        largest = self._settings.largest_reply_mb
        chunks, size, broken = [], 0, False
        try:
            async for chunk in response.content.iter_any():
                chunks.append(chunk)
                if (size := size + len(chunk)) > largest * 1e6:
                    raise QueryTooHeavy(f"the reply is larger than {largest:g} MB")
        except aiohttp.ClientPayloadError:
            # What did arrive may say why.
            broken = True
        headers = {name.lower(): value for name, value in response.headers.items()}
        return Reply(response.status, headers, b"".join(chunks), broken)

    def _proxy(self, address: Address) -> str | None:
        """aiohttp's `trust_env` would also send ~/.netrc's passwords, and read that file for each request."""
        if address.base not in self._proxies:
            proxy = getproxies().get(address.base.partition(":")[0])
            if proxy and "://" not in proxy:
                proxy = f"http://{proxy}"
            self._proxies[address.base] = None if proxy_bypass(address.authority) else proxy
        return self._proxies[address.base]
