guide: "A rules guide to Reef Rescue by Daryl Chow that names no publisher, and is cut off inside three of the four actions"
publisher: "The publisher's description of the box"
community: "One review, by the Opinionated Gamers (2023)"
assumed: "No source settles it; the referee's own default"
