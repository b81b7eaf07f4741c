"""`/api/jobs`, and the page that shows a job's progress."""

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse

from glee_federated.service.context import Service
from glee_federated.service.jobs import Job
from glee_federated.service.pages import page
from glee_federated.service.replies import json_reply, replying, schema_of
from glee_federated.service.sets.parameters import page_of

router = APIRouter(tags=["jobs"])


@router.get("/api/jobs/{name}", responses={200: replying(schema_of(Job))})
async def read_job(service: Service, name: str) -> Response:
    """The latest job for the set of this name."""
    if job := service.jobs.get(name):
        return json_reply(job)
    raise HTTPException(404, f"The service has had no job for {name} since it started.")


@router.delete("/api/jobs/{name}", responses={200: replying(schema_of(Job))})
async def cancel_job(service: Service, name: str) -> Response:
    """Stops the job. A set is written whole or not at all."""
    await service.jobs.cancel(name)
    return await read_job(service, name)


@router.get("/sets/{name}/progress", include_in_schema=False)
async def progress_page(service: Service, name: str) -> Response:
    job, base = service.jobs.get(name), page_of(name)
    if job is None:
        return RedirectResponse("/sets", 303)
    if job.state == "done":
        return RedirectResponse(f"{base}/{'rows' if job.kind == 'link' else 'changes'}", 303)
    return page(service, "sets/progress.html", job=job, base=base)
