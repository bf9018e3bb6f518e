"""The rooms behind the screens."""

from art.parlour.rooms import games, pages
from art.parlour.rooms.lighting import sheet

SHEETS = [
    sheet("room_skunk", games.garden_room, quality=78),
    sheet("room_euclid", games.observatory),
    sheet("room_dicegame", games.club_room, quality=75),
    sheet("room_awarchi", games.den),
    sheet("room_oware", games.courtyard),
    sheet("room_party", games.schoolroom),
    sheet("room_rivals", pages.gallery, quality=86),
    sheet("room_puzzles", pages.desk, quality=86),
    sheet("room_records", pages.cabinet, quality=86),
]
