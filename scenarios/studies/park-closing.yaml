# yaml-language-server: $schema=../../schemas/study.json
title: The park closes early
question: If the park closes early, does the cafe get busier?
about: >-
  The park closes at two each afternoon, and opens again in the morning. Nobody is told, so residents learn of it by
  going there or from each other. A placebo arm has only an announcement that should not matter, and shows how much the
  figures move when a town is merely nudged. Visits and time are counted between 14:00 and 22:00.
town: smallville
town_events: off
warm_up: 1d
lasts: 5d
seeds: 20   # Visits are few, and vary a great deal.
arms:
  - park open
  - name: park closes early
    events:
      - {at: every day 14:00, set: Johnson Park, state: closed}
      - {at: every day 06:00, set: Johnson Park, state: open}
  - name: placebo
    events: {at: "14:00", announce: The council's letterhead is now printed in dark blue.}
measures:
  - {name: Visits to the cafe, count: stays, where: {place: Hobbs Cafe, role: visit}, hours: 14:00-22:00, per: day,
     total: yes, every: 1d, unit: a day}
  - {name: Time at the cafe, sum: stays.minutes, where: {place: Hobbs Cafe, role: visit}, hours: 14:00-22:00, per: day,
     unit: minutes a day}
  - {name: The cafe's takings, sum: payments.amount, where: {payee: Hobbs Cafe}, per: day, total: yes, unit: dollars a day}
  - {name: Time in the park, check: yes, sum: stays.minutes,
     where: {place: Johnson Park, role: visit}, hours: 14:00-22:00, per: day, unit: minutes a day}
  - {name: Time at other places, sum: stays.minutes, where: {place: [not Hobbs Cafe, not Johnson Park], role: visit},
     hours: 14:00-22:00, per: day, unit: minutes a day}
subgroups: [age under 40, age at least 40]
quotes: [park]
quick: {warm_up: 0, lasts: 1d}
