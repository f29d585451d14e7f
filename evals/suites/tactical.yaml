format: 1

suite:
  id: tactical
  version: 1
  title: Each tactical task, against its baselines
  seeds: 1000

entries:
  - {scenario: intercept, side: defence}
  - {scenario: intercept, side: attack}
