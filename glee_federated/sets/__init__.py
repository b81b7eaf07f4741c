"""Saved sets of links, and the audit of existing links.

save      `saving.check_new_name` before the work, and `saving.save_set` after it
read      `store.set_names`, and `store.LinkSet` with a `selection.Selection`
review    `verdicts.give_verdict`, `give_verdicts`, `undo_verdict` and `undo_verdicts`
refresh   `refresh.refresh`, which gives a `changes.Report`; `schedule` runs it at set times
export    `export.export_set`
"""
