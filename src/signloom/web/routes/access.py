from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import Field

from signloom.review.edits import Request
from signloom.web.context import ThisSite
from signloom.web.guard import TOKEN_ADVICE
from signloom.web.tickets import Ticket

router = APIRouter(prefix="/api", tags=["access"])
Short = Annotated[str, Field(max_length=200)]


class ShownTicket(Request):
    name: Short
    password: Short | None = None


@dataclass(frozen=True, slots=True)
class Resumption:
    proof: str
    token: str | None = None


@router.get("/ticket")
async def get_a_ticket(site: ThisSite) -> Ticket:
    """With it, a tab can carry on after a restart of the server."""
    return site.tickets.issue()


@router.post("/resume")
async def exchange_a_ticket_for_the_token(site: ThisSite, ticket: ShownTicket) -> Resumption:
    """Needs no token. Send the name alone, check the proof, and only then send the password."""
    if ticket.password is not None and not site.tickets.admits(ticket.name, ticket.password):
        raise HTTPException(401, TOKEN_ADVICE)
    token = None if ticket.password is None else site.token
    return Resumption(site.tickets.proof_of(ticket.name), token)
