"""Real SPARQL servers on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
import urllib.parse
import urllib.request
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

# Virtuoso has no default graph, so files that come without a graph's name go here.
UNNAMED_GRAPH = "urn:glee:graph"
OXIGRAPH = Path(sys.executable).with_name("oxigraph")

VIRTUOSO_INI = """\
[Database]
DatabaseFile = virtuoso.db
ErrorLogFile = virtuoso.log
LockFile = virtuoso.lck
TransactionFile = virtuoso.trx
xa_persistent_file = virtuoso.pxa
TempStorage = TempDatabase

[TempDatabase]
DatabaseFile = virtuoso-temp.db
TransactionFile = virtuoso-temp.trx

[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
DirsAllowed = ., {folder}
NumberOfBuffers = 60000
MaxDirtyBuffers = 45000
MaxSortedTopRows = 40000
MaxQueryMem = 1G
CheckpointInterval = 0
CaseMode = 2

[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 50
MaxClientConnections = 50
MaxKeepAlives = 50
KeepAliveTimeout = 10
Charset = UTF-8

[SPARQL]
ResultSetMaxRows = {row_cap}
MaxQueryExecutionTime = {time_limit}
"""


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    update_url: str
    update_fields: dict[str, str] = field(default_factory=dict)

    def update(self, sparql):
        """Run a SPARQL update. Triples outside a GRAPH clause belong to the first graph loaded."""
        form = urllib.parse.urlencode({"update": sparql, **self.update_fields}).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(self.update_url, form, timeout=120).close()


def virtuoso_installed():
    return all(shutil.which(program) for program in ("virtuoso-t", "isql-vt"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def virtuoso(files, *, row_cap=10000, port=None, time_limit=120, folder=None):
    """Serve a list of RDF files, or a mapping of graph IRI to file, with DBpedia's row and sort limits.

    A database in `folder` outlasts the server, and is served again with no files. `GLEE_TEST_VIRTUOSO`
    names another program than `virtuoso-t`.
    """
    graphs = _by_graph(files, UNNAMED_GRAPH)
    http_port, sql_port = port or free_port(), free_port()
    with nullcontext(folder) if folder else TemporaryDirectory(prefix="glee-virtuoso-") as name:
        place = Path(name)
        limits = {"row_cap": row_cap, "time_limit": time_limit}
        (place / "virtuoso.ini").write_text(
            VIRTUOSO_INI.format(sql_port=sql_port, http_port=http_port, folder=place, **limits)
        )
        (place / "virtuoso.lck").unlink(missing_ok=True)
        command = [
            os.environ.get("GLEE_TEST_VIRTUOSO", "virtuoso-t"),
            "+configfile",
            "virtuoso.ini",
            "+foreground",
        ]
        # A connection that is opened and closed at once can crash 7.2.5, so the log tells when it is up.
        with _running(command, place, lambda log: "Server online at" in log) as process:
            if graphs or not folder:
                _load_virtuoso(graphs, place, sql_port, checkpoint=bool(folder))
            url = f"http://127.0.0.1:{http_port}/sparql"
            first_graph = graphs[0][0] if graphs else UNNAMED_GRAPH
            yield Server(url, process.pid, url, {"default-graph-uri": first_graph})


@contextmanager
def stuttering(server, *, stopped=1.2, running=1.0):
    """Stop the server's process again and again, so that the queries under way run out of time."""
    done = threading.Event()

    def stutter():
        while not done.wait(running):
            os.kill(server.pid, signal.SIGSTOP)
            done.wait(stopped)
            os.kill(server.pid, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def oxigraph(files, *, writable=False):
    """Serve a list of RDF files as the default graph, or a mapping of graph IRI to file as their union."""
    port = free_port()
    with TemporaryDirectory(prefix="glee-oxigraph-") as name:
        folder = Path(name)
        store = ["--location", folder / "store"]
        for graph, path in _by_graph(files, None):
            into = ["--graph", graph] if graph else []
            loaded = _run([OXIGRAPH, "load", *store, "--lenient", "--file", path, *into])
            # The loader reports a broken file and still exits with 0.
            if "Error" in loaded:
                raise RuntimeError(f"Oxigraph could not load {path}: {loaded}")
        mode = "serve" if writable else "serve-read-only"
        union = ["--union-default-graph"] if isinstance(files, dict) else []
        command = [OXIGRAPH, mode, *store, "--bind", f"127.0.0.1:{port}", *union]
        with _running(command, folder, lambda _: _listening(port)) as process:
            yield Server(f"http://127.0.0.1:{port}/query", process.pid, f"http://127.0.0.1:{port}/update")


def _by_graph(files, unnamed):
    pairs = files.items() if isinstance(files, dict) else [(unnamed, path) for path in files]
    return [(graph, Path(path).resolve(strict=True)) for graph, path in pairs]


def _load_virtuoso(graphs, folder, sql_port, checkpoint):
    statements = []
    for number, (graph, path) in enumerate(graphs):
        link = folder / f"data{number}{''.join(path.suffixes[-2:])}"
        link.symlink_to(path)
        statements.append(f"ld_add('{link}', '{graph}');")
    statements += [
        "rdf_loader_run();",
        'GRANT SPARQL_UPDATE TO "SPARQL";',
        "DB.DBA.RDF_DEFAULT_USER_PERMS_SET('nobody', 7);",
        "SELECT concat('*** ', 'Error ', ll_error) FROM DB.DBA.load_list WHERE ll_error IS NOT NULL;",
    ]
    if checkpoint:
        statements.append("checkpoint;")
    output = _run(["isql-vt", f"127.0.0.1:{sql_port}", "dba", "dba"], "\n".join(statements) + "\n")
    if "*** Error" in output:
        raise RuntimeError(f"Virtuoso could not load the files: {output}")


def _run(command, text=""):
    return subprocess.run(
        command, input=text, text=True, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ).stdout


@contextmanager
def _running(command, folder, is_up):
    log = folder / "output.log"
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
    try:
        deadline = time.monotonic() + 120
        while not is_up(log.read_text(errors="replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start: {log.read_text()}")
            time.sleep(0.05)
        yield process
    finally:
        process.kill()
        process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
