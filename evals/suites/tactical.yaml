format: 1

suite:
  id: tactical
  version: 1
  title: Each tactical task, against its baselines
  seeds: 1000

entries:
  - {scenario: intercept, side: defence}
  - {scenario: intercept, side: attack}
  - {scenario: formation}
  - {scenario: decoys}
  - {scenario: thermal}
  - {scenario: search}
  - {scenario: duel, side: shooter}
  - {scenario: duel, side: evader}
