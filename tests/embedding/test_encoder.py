"""The real models, against what transformers computes."""

import asyncio
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from glee_federated.cache.disk import Cache
from glee_federated.embedding import bert
from glee_federated.embedding.encoder import Encoder
from glee_federated.embedding.hub import ModelLocation
from glee_federated.errors import ModelError
from glee_federated.settings.loading import load_settings
from tests.support.proxy import Proxy

TEXTS = ["date of birth", "Kyūkon", "", "東京事変", "Université d'Oxford", "tank", "a long name " * 40]


@pytest.fixture
def encoder(tmp_path_factory):
    def make(*, multilingual=False, **overrides):
        cache = Cache(tmp_path_factory.mktemp("home"), max_age_days=1, size_gb=1, notify=print)
        services = SimpleNamespace(settings=load_settings(overrides=overrides), cache=cache)
        return Encoder(services, multilingual=multilingual)

    return make


@pytest.fixture
def model_copy(tmp_path):
    model = load_settings().model
    folder = ModelLocation(model.name, model.revisions.get(model.name), False).folder_with(bert.FILES)
    return shutil.copytree(folder, tmp_path / "model")


def matrix(vectors, texts=TEXTS):
    found = asyncio.run(vectors(texts))
    return np.array([found[text] for text in texts])


@pytest.mark.parametrize("multilingual", [False, True])
def test_vectors_are_those_of_transformers(encoder, multilingual):
    exact = {"multilingual": multilingual, "model": {"precision": "float32"}}
    expected = matrix(encoder(alignment={"method": "paper"}, **exact).vectors)
    assert np.abs(matrix(encoder(**exact).vectors) - expected).max() < 5e-4  # stored in float16
    assert np.abs(matrix(encoder(multilingual=multilingual).vectors) - expected).max() < 2e-3


@pytest.mark.parametrize("precision", ["auto", "float32"])
def test_a_vector_does_not_depend_on_its_batch(encoder, precision):
    model = encoder(model={"precision": precision}).warm_up().result()
    texts = [f"{text} {number}" for number in range(8) for text in TEXTS]
    assert np.array_equal(model.embed(texts)[:9], np.concatenate([model.embed([text]) for text in texts[:9]]))


def test_rough_vectors_put_other_spellings_together(encoder):
    one, same, other = matrix(
        encoder().rough_vectors, ["Yevgeni Fyodorov", "Yevgeny Fyodorov", "Kern County"]
    )
    assert one @ same > 0.8 > 0.4 > one @ other
    assert asyncio.run(encoder().rough_vectors([])) == {}


@pytest.mark.parametrize("options", [{"multilingual": True}, {"alignment": {"method": "paper"}}])
def test_the_paper_and_a_multilingual_model_have_no_rough_vectors(encoder, options):
    whole = encoder(**options)
    assert np.array_equal(matrix(whole.rough_vectors), matrix(whole.vectors))


def test_a_default_run_does_not_import_torch(tmp_path, monkeypatch):
    monkeypatch.setenv("GLEE_HOME", str(tmp_path))
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "glee_federated",
        "align",
        "--sample",
        "dbr:Ramses_II_tank",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "tokenizers" in imports
    assert "torch" not in imports


@pytest.mark.parametrize("method", ["evidence", "paper"])
def test_a_downloaded_model_is_loaded_without_a_word_to_the_hub(encoder, tmp_path, monkeypatch, method):
    matrix(encoder().vectors)
    command = [sys.executable, "-m", "glee_federated", "align", "--sample", "dbr:Berlin", "--method", method]
    with Proxy() as hub:
        # The hub's client asks about its User-Agent once a day, and notes that under HF_HOME.
        own = {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": HF_HUB_CACHE}
        subprocess.run(command, env=os.environ | own, capture_output=True, check=True)
    assert hub.exchanges == []


def test_a_changed_folder_is_another_model(encoder, model_copy):
    before = encoder(model={"name": str(model_copy)})
    assert np.array_equal(matrix(before.vectors), matrix(encoder().vectors))
    (model_copy / "model.safetensors").write_bytes(b"not a model")
    after = encoder(model={"name": str(model_copy)})
    assert after.fingerprint != before.fingerprint
    with pytest.raises(ModelError, match="cannot load the model"):
        matrix(after.vectors)


@pytest.mark.parametrize("method", ["evidence", "paper"])
def test_offline_never_asks_the_hub(encoder, monkeypatch, method):
    asked = []
    monkeypatch.setattr("socket.socket.connect", lambda _, address: asked.append(address))
    offline = {"network": {"offline": True}, "alignment": {"method": method}}
    assert matrix(encoder(**offline).vectors).shape == (len(TEXTS), 384)
    with pytest.raises(ModelError, match="not downloaded yet"):
        matrix(encoder(model={"name": "example/absent"}, **offline).vectors)
    assert not asked
