format: 1

doctrine:
  id: alien_replication_infiltration
  role: settler
  summary: Agrees to anything, goes on breeding, and steals keys for a late blow.
  risk_tolerance: 0.6
  civilian_weight: 0.5
  uncertainty_threshold: 0.3
  preferred_engagement_range: 1.5 AU
  reserve_fraction: 0.3
  capture_preference: 0.8
  escalation_rate: 0.3
  information_value_weight: 0.3
  replication_priority: 0.8
  network_redundancy_priority: 0.5
  retreat_threshold: 0.8
