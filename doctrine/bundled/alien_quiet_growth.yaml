format: 1

doctrine:
  id: alien_quiet_growth
  role: settler
  summary: Stays dim and covered, keeps its Needles at home, and settles when it is hurt.
  risk_tolerance: 0.2
  civilian_weight: 0.9
  uncertainty_threshold: 0.6
  preferred_engagement_range: 1 AU
  reserve_fraction: 0.8
  capture_preference: 0
  escalation_rate: 0.1
  information_value_weight: 0.6
  replication_priority: 0.9
  network_redundancy_priority: 0.8
  retreat_threshold: 0.3
