"""What clients send."""

from typing import Annotated, Literal, Self, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, RootModel, ValidationError, model_validator

from glee_federated.service.alignments import Text

Message = TypeVar("Message", bound=BaseModel)


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Reference(_Part):
    id: Text
    name: Text | None = None


Value = Text | bool | Annotated[int, Field(ge=-(10**30), le=10**30)] | float | Reference | None


class Condition(_Part):
    pid: Text
    v: Value | list[Value] = None

    @property
    def values(self) -> list[Value]:
        return self.v if isinstance(self.v, list) else [self.v]


class Query(_Part):
    query: Text | None = None
    type: Text | list[Text] | None = None
    limit: Annotated[float, Field(ge=0)] | None = None
    properties: list[Condition] = []
    type_strict: Literal["any", "should", "all"] | None = None

    @property
    def types(self) -> list[str]:
        return [each for each in (self.type if isinstance(self.type, list) else [self.type]) if each]

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if self.query is None and not self.properties:
            raise ValueError("give a query or properties")
        return self


class Queries(RootModel[dict[str, Query]]):
    pass


class Extension(_Part):
    ids: list[Text]
    properties: list[Reference]


def parsed(kind: type[Message], text: str) -> Message:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
