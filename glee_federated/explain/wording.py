"""A line of evidence, in words."""

from glee_federated.evidence.data import ValuePair
from glee_federated.evidence.hierarchy import CommonClass
from glee_federated.evidence.neighbours import NeighbourPair
from glee_federated.evidence.signals import Signal

_SENTENCES = {
    "same_label": "The same name: “{0}”",
    "same_base": "The same name: “{0}” and “{1}”",
    "same_head": "The same name: “{0}” and “{1}”",
    "same_alias": "“{0}” and “{1}” share the name “{2}”",
    "similar_name": "Other names: “{0}” and “{1}”",
    "different_number": "Different numbers in the names: {0} and {1}",
    "extra_number": "A number in one name only: {0} and {1}",
    "different_qualifier": "Different qualifiers: ({0}) and ({1})",
    "different_page_kind": "Only one of them is a {0} page",
    "same_description": "Descriptions: “{0}” and “{1}”",
    "described_neighbour": "“{0}” names {1}, known to the other",
    "described_stranger": "“{0}” names {1}, unknown to the other",
    "role_class": "One is the {0} of something, and the other's class is {1}",
    "different_kind": "Different kinds of thing: {0} and {1}",
    "translated_name": "Names in two languages: “{0}” and “{1}”",
    "other_title": "One goes by “{0}”, not by the plain title “{1}”",
    "same_roles": "Both have the relation {0} ({1})",
    "same_title": "The same name: “{0}”",
    "neighbour_share": "{0} of {1} neighbours in common",
    "no_common_neighbour": "No neighbour in common, out of {0}",
    "is_neighbour": "“{0}” has “{2}” as its {1}, so the two are relatives",
    "declared_link": "A graph declares them the same",
    "declared_other": "A graph declares a link to {0} instead",
    "structure": "The relations around them correspond with probability {0:.2f}",
    "named_structure": "The relations around them correspond with probability {0:.2f}",
    "embedding": "The imported embeddings have a cosine of {0:.2f}",
}


def sentence(signal: Signal) -> str:
    kind, about, measure = signal.kind, signal.about, signal.measure
    if isinstance(about, ValuePair):
        sign = "=" if about.outcome.agrees else "≠"
        ours, theirs = about.our_property.label, about.their_property.label
        return f"{ours} {about.ours} {sign} {theirs} {about.theirs}".strip()
    if isinstance(about, NeighbourPair):
        ours, theirs = about.our_property.label, about.their_property.label
        if kind == "different_neighbour":
            return f"{ours} {about.ours.label} ≠ {theirs} {about.theirs.label}"
        return f"Both are related to {about.theirs.label or about.theirs.iri} ({ours}; {theirs})"
    if isinstance(about, CommonClass):
        if not about.ours:
            return "The classes have nothing in common"
        return f"Nearest classes: {about.ours[-1].label} and {about.theirs[-1].label} (H {about.h:.2f})"
    if kind in ("qualifier_year", "described_year"):
        return (
            f"Both give the year {about[0]}" if not measure else f"Different years: {about[0]} and {about[1]}"
        )
    if kind in ("qualifier_kind", "qualifier_name", "qualifier_number"):
        return f"The qualifier ({about[0]}) {'fits' if measure >= 0.6 else 'does not fit'} the other"
    if kind == "extra_words":
        verb = "describes" if measure >= 0.5 else "does not describe"
        return f"One name adds “{about[0]}”, which {verb} the other"
    if kind == "described_class":
        return f"“{about[0]}” {'fits' if measure >= 0.6 else 'does not fit'} the other's classes"
    return _SENTENCES[kind].format(*about)
