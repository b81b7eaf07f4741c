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
        name = str(model_folder(self.name) or self.name)
        try:
            return loader(name, *arguments, revision=self.revision, local_files_only=True, **options)
        except (OSError, ValueError) as error:
            if model_folder(self.name):
                raise
            if self.offline:
                raise OSError("it is not downloaded yet, and this run is offline") from error
            return loader(name, *arguments, revision=self.revision, **options)

    def folder_with(self, files: Sequence[str]) -> Path | None:
        """A folder that holds all these files, downloaded if need be. None if the model lacks one."""
        if folder := model_folder(self.name):
            return folder if all((folder / file).is_file() for file in files) else None

        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        # Even with `local_files_only`, a download asks the hub how to word its User-Agent.
        paths = [try_to_load_from_cache(self.name, file, revision=self.revision) for file in files]
        if all(isinstance(path, str) for path in paths):
            return Path(str(paths[0])).parent
        # Whatever went wrong, transformers meets it again, or finds the weights in another format.
        with suppress(OSError):
            paths = [self.load(hf_hub_download, file) for file in files]
            return Path(str(paths[0])).parent
        return None
