format: 1

doctrine:
  id: alien_open_war
  role: settler
  summary: Grows loud, arms early, and throws all that it has.
  risk_tolerance: 1
  civilian_weight: 0.2
  uncertainty_threshold: 0.3
  preferred_engagement_range: 3 AU
  reserve_fraction: 0
  capture_preference: 0.3
  escalation_rate: 0.9
  information_value_weight: 0
  replication_priority: 0.3
  network_redundancy_priority: 0.2
  retreat_threshold: 1
