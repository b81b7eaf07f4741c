"""Saved link sets, and the audit of existing links.

save      `saving.check_new_name(home, name)`, `await saving.save_set(name, aligners, sources, rows)`
list      `store.set_names(home)`, then `summary()` of each
read      `with store.LinkSet(home, name) as links:` and its `summary()`, `rows(status, offset, limit)`,
          `count(status)`, `row(id)` and `history()`
review    `await verdicts.give_verdict(home, name, row_id, decision, target)`, `verdicts.withdraw_verdict`
refresh   `await refresh.refresh(home, name, max_age=0, dry_run=False)`, which gives a `changes.Report`
export    `export.export_set(home, name, format, stream)`
schedule  `schedule.store_schedule(home, name, schedule)`, `schedule.stored_schedules(home)`, and
          `schedule.run_stored_schedules(home)`, a coroutine that runs until it is cancelled

`SavedRow.to_dict()` is a row as JSON, and `msgspec.to_builtins` does the same for a summary or a report.
The errors of their own are `store.NoSuchSet`, `store.SetBusy` and `changes.RefreshStopped`.
"""
