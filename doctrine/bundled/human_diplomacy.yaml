format: 1

doctrine:
  id: human_diplomacy
  role: defender
  summary: Looks hard, inspects, offers the fields, and fights only when it is attacked.
  risk_tolerance: 0.5
  civilian_weight: 0.9
  uncertainty_threshold: 0.95
  preferred_engagement_range: 2.5 AU
  reserve_fraction: 0
  capture_preference: 0.8
  escalation_rate: 0.05
  information_value_weight: 0.8
  replication_priority: 0.3
  network_redundancy_priority: 0.3
  retreat_threshold: 0.2
