"""Choosing the profile of a graph in memory, from the same observations as for an endpoint."""

import numpy as np

from glee_federated.settings.profile import Profile
from glee_federated.settings.schema import Settings
from glee_federated.sources.memory.arrays import ints, marked, paired, run_starts, unpaired, where_true
from glee_federated.sources.memory.triples import Triples
from glee_federated.sources.survey import TextProperty, recognised

_SAMPLED_TEXTS = 200_000


def profile_name(triples: Triples, settings: Settings) -> str:
    """The profile whose landmarks the graph describes."""
    statements = triples.statements
    described = marked(triples.nodes + 1, statements.subjects[statements.objects >= triples.nodes])
    landmarks = (each for profile in settings.profiles.values() for each in profile.landmarks)
    return recognised(settings.profiles, [each for each in landmarks if described[triples.node(each)]])


def text_properties(triples: Triples, profile: Profile) -> list[TextProperty]:
    """How each predicate is used with texts that start with no digit, for each language."""
    found = triples.where(lambda predicate: not f"{predicate}$".startswith(profile.noise_properties))
    found = found.rows(found.objects >= triples.nodes)
    if len(found.objects) > _SAMPLED_TEXTS:
        found = found.rows(np.random.default_rng(0).choice(len(found.objects), _SAMPLED_TEXTS, replace=False))
    values = triples.values(found.objects)
    wordy = where_true(lambda text: text and not text[0].isdigit(), values)
    found, lengths = found.rows(wordy), ints(map(len, values))[wordy]
    groups, group = np.unique(paired(found.predicates, triples.tag_of(found.objects)), return_inverse=True)
    pairs = np.sort(paired(group, found.objects))
    uses, distinct = np.bincount(group), np.bincount(unpaired(pairs[run_starts(pairs)])[0])
    columns = (*unpaired(groups), uses, distinct, np.bincount(group, lengths) / uses)
    return [
        TextProperty(triples.predicates[predicate], triples.tags[tag], *counts)
        for predicate, tag, *counts in zip(*(column.tolist() for column in columns), strict=True)
    ]
