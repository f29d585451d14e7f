format: 1

doctrine:
  id: human_network_defense
  role: defender
  summary: Keeps its keys fresh and its guards up, and strikes once the evidence is in.
  risk_tolerance: 0.4
  civilian_weight: 0.7
  uncertainty_threshold: 0.65
  preferred_engagement_range: 3 AU
  reserve_fraction: 0.4
  capture_preference: 0.5
  escalation_rate: 0.5
  information_value_weight: 0.5
  replication_priority: 0.5
  network_redundancy_priority: 0.8
  retreat_threshold: 0.6
