"""A query's name, types and values, as a record."""

from contextlib import suppress

from glee_federated.errors import InputError
from glee_federated.model.entity import Record
from glee_federated.service.context import Context
from glee_federated.service.limits import VALUES_A_QUERY, at_most
from glee_federated.service.reconciliation.catalogue import Catalogue
from glee_federated.service.reconciliation.protocol import Query, Reference, Value
from glee_federated.tables.records import Given, make_record


def record_of(service: Context, catalogue: Catalogue, query: Query) -> Record:
    def given(value: Value) -> Given:
        if isinstance(value, Reference):
            # The cell may have been reconciled with another service, whose ids mean nothing here.
            with suppress(InputError):
                return catalogue.entity_iri(value.id), value.name or ""
            return value.name or value.id
        return str(value).lower() if value is None or isinstance(value, bool) else value

    at_most(VALUES_A_QUERY, [*query.types, *(v for each in query.properties for v in each.values)], "values")
    properties = [
        (each.pid, [given(value) for value in each.values if value is not None]) for each in query.properties
    ]
    return make_record(query.query or "", query.types, properties, service.settings)
