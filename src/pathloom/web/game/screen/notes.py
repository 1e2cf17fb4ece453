"""What she is told of the latest turn."""

from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.summary import summarise
from pathloom.engine.venture.telling import Note
from pathloom.web.game.seats import Info, Seat

# A note on an area that is missing here is for everybody.
NOTE_INFO = {
    Area.MARKET: Info.NEWS,
    Area.RESEARCH: Info.MARKET,
    Area.PRICE: Info.MARKET,
    Area.MARKETING: Info.CUSTOMERS,
    Area.BUILD: Info.PRODUCT,
    Area.TEAM: Info.TEAM,
    Area.CASH: Info.CASH,
}


def notes_for(seat: Seat) -> list[Note]:
    notes = summarise(seat.teller, seat.run) if seat.run.turns else []
    return [note for note in notes if note.area not in NOTE_INFO or NOTE_INFO[note.area] in seat.infos]
