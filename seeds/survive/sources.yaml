guide: "How to Play Survive: Escape from Atlantis!, a rules guide that names no publisher"
publisher: "Survive: Escape from Atlantis! 30th Anniversary Edition rulebook, Stronghold Games (also sold as The Island), known from excerpts and translations"
community: "Players' lists of the pieces, and one course handout"
assumed: "No source settles it; the referee's own default"
