format: 1

suite:
  id: campaign
  version: 1
  title: The Cinder Seed campaign, against each doctrine of the other side
  seeds: 200

entries:
  - {id: infiltration, scenario: cinder-seed, side: commonwealth, opponent: "htn,doctrine=alien_replication_infiltration"}
  - {id: open_war, scenario: cinder-seed, side: commonwealth, opponent: "htn,doctrine=alien_open_war"}
  - {id: quiet_growth, scenario: cinder-seed, side: commonwealth, opponent: "htn,doctrine=alien_quiet_growth"}
  - {id: network_defense, scenario: cinder-seed, side: bloom, opponent: "htn,doctrine=human_network_defense"}
  - {id: preemption, scenario: cinder-seed, side: bloom, opponent: "htn,doctrine=human_preemption"}
  - {id: diplomacy, scenario: cinder-seed, side: bloom, opponent: "htn,doctrine=human_diplomacy"}
