"""`--cluster`, on real Dask workers."""

import os
import random
import signal
import threading

import pytest
from distributed import Client, LocalCluster

from glee_federated import align, load_settings
from tests.support.graphs import LINKS, SAMPLE, UNCALIBRATED, graph_options
from tests.support.invented import people, write_people, write_table
from tests.support.proxy import Proxy
from tests.support.servers import free_port


@pytest.fixture
def cluster(tmp_path):
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "env": {"GLEE_HOME": str(tmp_path / "workers")},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def test_workers_give_the_same_answers_and_the_loss_of_one_is_survived(
    glee, cluster, sample_on_oxigraph, tmp_path
):
    pids, killed = cluster.run(os.getpid), threading.Event()

    def kill_the_busy_worker(_):
        if not killed.is_set():
            killed.set()
            (busy,) = (worker for worker, tasks in cluster.processing().items() if tasks)
            os.kill(pids[busy], signal.SIGKILL)

    with Proxy(sample_on_oxigraph["wikidata"]) as proxy:
        proxy.rule = kill_the_busy_worker
        graphs = graph_options(sample_on_oxigraph | {"wikidata": proxy.url})
        # A calibration is worked out here, and not by the workers.
        arguments = "align", *LINKS, "-f", "jsonl", *UNCALIBRATED
        result = glee(*arguments, *graphs, "--cluster", cluster.scheduler.address)
    assert killed.is_set()
    assert "entities" not in glee("cache", "info").out
    assert result.out == glee(*arguments, "--sample").out


def test_a_calibrated_run_gives_the_same_bytes_on_a_cluster(glee, cluster, tmp_path, monkeypatch):
    everyone = people(random.Random(0), 120)
    graph = write_people(tmp_path / "people.ttl", everyone[:100])
    table = write_table(tmp_path / "rows.csv", ["name", "c1", "c2"], everyone[40:])
    arguments = "align", "-i", table, "--target", graph, "-f", "jsonl"
    spread = glee(*arguments, "--cluster", cluster.scheduler.address)
    assert ("Learned from 80 sources" in spread.err, (tmp_path / "workers").exists()) == (True, True)
    monkeypatch.setenv("GLEE_HOME", str(tmp_path / "another"))
    assert spread == glee(*arguments)


def test_a_host_with_limits_is_asked_by_one_client_only(cluster, sample_on_oxigraph, tmp_path):
    said = []
    with Proxy(sample_on_oxigraph["wikidata"], latency=0.01) as proxy:
        settings = load_settings(
            overrides={"network": {"hosts": {proxy.authority: {"connections": 1, "window": 1}}}}
        )
        graphs = f"dbpedia={SAMPLE['dbpedia']}", f"wikidata={proxy.url}"
        rows = align(
            list(LINKS), *graphs, config=settings, cluster=cluster.scheduler.address, notify=said.append
        )
    assert [row.target for row in rows] == list(LINKS.values())
    assert all(
        one.end <= other.start for one, other in zip(proxy.exchanges, proxy.exchanges[1:], strict=False)
    )
    assert sum("limits its clients" in each for each in said) == 1
    assert not (tmp_path / "workers").exists()


def test_no_scheduler_is_a_clear_error(glee, monkeypatch):
    monkeypatch.setattr("glee_federated.pipeline.cluster._CONNECT_SECONDS", 0.2)
    result = glee("align", "--sample", "dbr:Berlin", "--cluster", f"tcp://127.0.0.1:{free_port()}")
    assert (result.code, "cannot reach a Dask scheduler" in result.err) == (2, True)
