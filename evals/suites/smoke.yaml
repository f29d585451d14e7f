format: 1

suite:
  id: smoke
  version: 1
  title: A few seeds of each tactical task, to see in seconds that an agent plays
  seeds: 32

# An entry may also have an id, side, opponent, seeds, first_seed, and set: {PATH: VALUE}.
# Its scenario is a bundled name, or a path from this file.
entries:
  - {scenario: intercept}
  - {scenario: formation}
  - {scenario: decoys}
  - {scenario: thermal}
  - {scenario: search}
  - {scenario: duel}
