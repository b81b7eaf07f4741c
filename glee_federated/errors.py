"""Every error that the package raises on purpose."""


class GleeError(Exception):
    """The root of the tree. The message names the cause and is fit to show to a user."""


class UsageError(GleeError):
    """The request cannot work as it was made."""


class SettingsError(UsageError):
    """A setting is unknown, out of range or unreadable."""


class InputError(UsageError):
    """An IRI or a file cannot be read."""


class ModelError(UsageError):
    """The language model cannot be loaded."""


class StorageError(GleeError):
    """State under GLEE_HOME cannot be read or written."""


class EndpointError(GleeError):
    """A graph or its search API gave no usable answer."""


class QueryTooHeavy(EndpointError):
    """The query timed out, or it or its reply was too large. A smaller one may succeed."""


class QueryRejected(EndpointError):
    """The server will never accept this query. One of its terms may be the cause."""


class EndpointUnavailable(EndpointError):
    """The server is down or refuses this client, whatever the query."""


class EndpointDown(EndpointUnavailable):
    """The server is gone or broken, as opposed to refusing this client. Another may take its place."""


class Banned(EndpointUnavailable):
    """The host has banned this client; no request goes to it until the ban ends."""
