format: 1

doctrine:
  id: human_extermination
  role: defender
  summary: Fires at everything that it may, as soon as it may.
  risk_tolerance: 1
  civilian_weight: 0
  uncertainty_threshold: 0
  preferred_engagement_range: 7 AU
  reserve_fraction: 0
  capture_preference: 0
  escalation_rate: 1
  information_value_weight: 0.5
  replication_priority: 0.5
  network_redundancy_priority: 0.5
  retreat_threshold: 1
