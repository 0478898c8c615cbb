"""Wrong answers to "what happens next?": what a beginner might expect in place of an event."""

import re
from random import Random

from referee.teach.blanks import near

# Each replacement contradicts the event, and names no piece that the event does not.
_CONTRARIES = {
    r"is safe\.": ["is ashore, and can still be attacked.", "stays in place until the game ends."],
    r"attacks at once": ["attacks only when it is next moved", "is driven off the board"],
    r"^Nobody may look at": ["Its owner may still look at", "Everybody may look at"],
    r"^Only \w+ (knows|sees)": [r"Everybody \1"],
    r"^Entering the water is": ["Entering the water is not"],
    r"does not use": ["uses"],
    r"^That leaves (.*) on (\w+)\.": [r"Everybody on \2 is lost.", r"Everybody on \2 moves to a neighbouring tile."],
    r"^A (\w+) appears on \w+\.$": [r"The \1 tile is kept, to be played later."],
    r" It takes (.*) aboard\.": [" It stays empty."],
    r" It attacks the swimmers there\.": [" It leaves the swimmers there alone."],
    r"It spares": ["It takes"],
    r"It takes (.* from \w+)": [r"It spares \1"],
    r"^The tile goes to \w+'s hand": ["The tile takes effect at once", "The tile leaves the game"],
    r"is used up": ["goes back to its player's hand"],
    r"leaves the game, and nobody is harmed": [
        "stays there, and nobody is harmed",
        "attacks, and then leaves the game",
    ],
    r"^(The (?:shark|serpent) (?:on \w+|there)) takes (.*)": [r"\1 does no harm to \2"],
    r"takes the boat and (.*)\.": [r"wrecks the boat, which leaves \1 swimming."],
    r"leaves (the (?:empty )?boat on \w+) alone": [r"removes \1"],
    r"wrecks the boat, and tips (.*) into the water": [r"takes the boat and \1", "leaves the boat alone"],
    r"does no harm to": ["takes"],
    r"erupts and the game ends.*": ["erupts, and everybody has one more turn.", "erupts, and play goes on."],
    r"turns (the \w+ card) over": [r"leaves \1 as it is", "turns both action cards over"],
    r"^Face down again:": ["Left face up:", "Out of the game:"],
    r"does no harm\.": ["ends the turn.", "leaves the game."],
    r"ends (\w+)'s turn with nothing kept.*": ["does no harm.", r"ends \1's turn, and costs a rescued tile."],
    r"this is the last round": ["the game is over at once", "play goes on until it is empty"],
    r"the game is over\.": ["one more round is played."],
    r"counter-clockwise, to \w+": ["back to the box"],
    r"goes face up on (\w+)'s discards": [r"goes back to \1's hand", "leaves the game"],
    r"(?<!and )leaves the game\.": ["is discarded, and can come back."],
    r"so its delayed effect comes first": ["so its delayed effect comes last", "and its delayed effect is lost"],
    r"is now tired": ["stays ready", "leaves the game"],
    r"slides up one depth": ["stays where it is", "rises fully"],
    r"is lost\.": ["is kept for a later payment."],
    r"and so does this card": ["and this card is discarded"],
    r"mantas are made ready": ["mantas stay as they are"],
    r"leaves the row, and the game": ["stays in the row", "goes to the end of the row"],
    r"tokens stay where they are": ["tokens slide left, and the first is lost"],
    r"character goes to (\w+)'s hand": [r"character goes to \1's discards", "character is played at once"],
    r"The characters slide left, and (.*) joins on the right": [r"The characters stay, and \1 fills the gap"],
    r"so it arrives fully risen": ["so it is scored at once", "so it needs one raise"],
    r"stays empty until a Scout": ["is refilled at once", "is refilled when the turn ends"],
    r"for no reward": ["and gives the reward"],
    r"(gets the manta .*), ready": [r"\1, tired"],
    r"goes face down to (\w+)'s scoring pile": ["stays on the board, and counts from now on", r"goes to \1's hand"],
    r"moves (its \d+ coral) to their supply": [r"loses \1"],
    r"adds a coral to their supply.*": ["must put a coral on a location."],
    r"and gets it in place of its being discarded, with no coral": ["and it is discarded all the same"],
    r"so it is discarded": ["so it is scored at once", "so it stays in the row"],
    r"(comes back from .*), ready": [r"\1, tired"],
    r"^Everyone has one more turn.*": ["The game is over at once.", "Only the other players have one more turn."],
    r"returns to (\w+)'s hand": ["is played at once"],
    r", for nothing": [", and gets what it shows"],
    r"gives its bonus now": ["gives its bonus on every later turn"],
    r"once a turn": ["once in the game", "any number of times"],
    r"with no population": ["with 1 population", "with 2 population"],
    r"^(\w+) (?:gains|leeches) \d+ from .*": [r"\1 gets nothing."],
    r"the first Ocean zone that has population": ["the Reef", "any water zone that the player picks"],
    r"^Leeching ignores shell, and sets off nothing that a feeding does": ["Leeching counts as an attack"],
    r"cannot age in full, and goes extinct.*": ["cannot age in full, and stays with no population."],
    r"and stays until \w+ next ages": ["and goes extinct at once"],
    r"must take all that fits, and is full": ["stops short of its fishbone"],
    r"keeps it from overpopulating": ["does not keep it from overpopulating"],
    r"and the discards become a new one": ["and the game ends", "and nobody draws any more"],
    r"first time: the Cambrian Explosion": ["first time: the last round begins", "first time, and is refilled"],
    r"is in force\.": ["leaves the game.", "takes effect once, and is then over."],
    r"takes effect\.": ["is in force until the zone is refilled.", "leaves the game unused."],
    r"so that was the last turn": ["so everybody has one more turn"],
    r"so substitutes stand in": ["so the game ends at once", "so the rest is not taken"],
    r"go clockwise from the player on turn": ["only the first of them acts", "go counter-clockwise"],
}
_AMOUNT = re.compile(
    r"(?:^|\b(?:gains|takes|leeches|loses|puts|draws|now has|worth|dealt|reserve of) )(\d+) (?!\w+ (?:swim|explo))"
)
_PLURAL = re.compile(r"\b(\d+) (coin|Surface card|point)s?\b")


def contraries(text: str, chance: Random) -> list[str]:
    """The likeliest first. There are none for an event that only repeats the move."""
    found = [
        re.sub(pattern, other, text, count=1)
        for pattern, others in _CONTRARIES.items()
        if re.search(pattern, text)
        for other in others
    ]
    chance.shuffle(found)
    if amount := _AMOUNT.search(text):
        recounted = (f"{text[: amount.start(1)]}{n}{text[amount.end(1) :]}" for n in near(int(amount[1]), chance))
        found[1:1] = [_PLURAL.sub(lambda m: f"{m[1]} {m[2]}{'s' * (m[1] != '1')}", each) for each in recounted]
    return found
