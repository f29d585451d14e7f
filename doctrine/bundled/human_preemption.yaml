format: 1

doctrine:
  id: human_preemption
  role: defender
  summary: Trusts no offer for long, and spends everything on young Roots.
  risk_tolerance: 0.8
  civilian_weight: 0.4
  uncertainty_threshold: 0.6
  preferred_engagement_range: 4 AU
  reserve_fraction: 0
  capture_preference: 0.2
  escalation_rate: 0.7
  information_value_weight: 0.5
  replication_priority: 0.7
  network_redundancy_priority: 0.8
  retreat_threshold: 0.9
