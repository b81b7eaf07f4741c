"""Finding a model's files, in a folder or on the Hugging Face hub."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from glee_federated.settings.models import model_folder

T = TypeVar("T")


class ModelLocation(NamedTuple):
    name: str
    revision: str | None
    offline: bool

    def load(self, loader: Callable[..., T], *arguments: Any, **options: Any) -> T:
        """Call a loader of the hub's kind on the local copy. Only if there is none may it ask the hub."""
        if folder := model_folder(self.name):
            return loader(str(folder), *arguments, **options)
        if folder := self._downloaded(["config.json"]):
            with suppress(OSError, ValueError):
                return loader(str(folder), *arguments, **options)
        if self.offline:
            raise OSError("it is not downloaded yet, and this run is offline")
        return loader(self.name, *arguments, revision=self.revision, **options)

    def folder_with(self, files: Sequence[str]) -> Path | None:
        """A folder that holds all these files, downloaded if need be. None if the model lacks one."""
        if folder := model_folder(self.name):
            return folder if all((folder / file).is_file() for file in files) else None

        if (folder := self._downloaded(files)) or self.offline:
            return folder

        from huggingface_hub import hf_hub_download

        # Whatever went wrong, transformers meets it again, or finds the weights in another format.
        with suppress(OSError):
            paths = [hf_hub_download(self.name, file, revision=self.revision) for file in files]
            return Path(paths[0]).parent
        return None

    def _downloaded(self, files: Sequence[str]) -> Path | None:
        """Given a model's name, even `local_files_only` asks the hub how to word its User-Agent."""
        from huggingface_hub import try_to_load_from_cache

        paths = [try_to_load_from_cache(self.name, file, revision=self.revision) for file in files]
        return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None
