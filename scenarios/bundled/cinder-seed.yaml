format: 1
include: [commonwealth, bloom]

scenario:
  id: cinder-seed
  version: 1
  title: The Cinder Seed campaign
  summary: >-
    Four to nine alien Seeds wake in the asteroid belt and begin to replicate. They may be invaders
    or refugees, or one lineage of each, and one relay already works for them. A directorate and four
    sovereign regions must find them, learn which, and contain or settle with them, while keeping
    their power, their people and each other's trust. Killing the innocent is a loss.
  duration: 180 days
  decision_interval: 6 h
  julian_date: 2463650 # Mars is 33° behind Ceres, and the Earth 90°
  heat_step: 0.2
  room: 400

archetypes:
  - {id: world, natural: true, mass: 1e21 kg, radius: 1000 km, radar_cross_section: 1e12 m^2, area: 1e13 m^2, temperature: 250 K}

policies:
  - &policy
    id: watch
    allowed_actions:
      [
        observe_region, increase_integration, change_band, correlate_baselines, illuminate, allocate_quantum_receiver, deploy_picket,
        share_track, withhold_track, mark_decoy,
        schedule_transfer, reserve_propellant, establish_depot, move_feedstock, prioritise_repair, relocate_population, build_radiator, harden,
        route_power, island_subnet, rotate_keys, revoke_authority, grant_autonomy, rephase_array, shift_timing_reference, restore_graph,
        shadow, interdict, compel_manoeuvre, dazzle_sensor, disable_radiator, capture, destroy, contaminate_corridor, escort, establish_exclusion,
        request_authority, publish_evidence, conceal_evidence, negotiate, declare_protected, raise_escalation, offer_resources,
        recognise_agency, establish_quarantine, refuse, delegate,
      ]
    constraints: &limits {protected: [convoy, mining_camp], protected_p_max: 0.15, resource_ceiling: {shared_rounds: 32}}
    required_confidence: {track_faction_p_min: 0.8, max_track_age: 15 days}
  - <<: *policy
    id: contain
    constraints: {<<: *limits, escalation_ceiling: 1}
    fallback: &cut_off {behavior: watch, "on": [partition, authority_lost, policy_expired], partition_after: 8 days}
  - {<<: *policy, id: war, valid_for: 120 days, constraints: {<<: *limits, escalation_ceiling: 2}, fallback: *cut_off}
  - {id: stand_down, valid_for: 12 days, fallback: {behavior: watch, "on": [policy_expired]}} # what the mole forges

  - &sojourn
    id: sojourn
    allowed_actions: [set_throttle, set_brood, set_cover, set_hops, withdraw, sabotage, negotiate, offer_resources, refuse, raid, board, infiltrate, usurp]
  - {<<: *sojourn, id: conquest, constraints: {escalation_ceiling: 2}}

sides:
  - id: commonwealth
    tracking:
      slots: 20
      classes:
        - {id: root, prior: 12, hostile: true, temperature: {uniform: [290 K, 400 K]}, grown: {uniform: [0.25, 1]}}
        - {id: archive_germ, prior: 0.5, hostile: true}
        - {id: spore, prior: 1.5}
        - {id: mining_camp, prior: 3}
        - {id: convoy, prior: 1.5}
      speed: 550 m/s
      confirm_after: 3
      drop_after: 4
      max_age: 30 days
    polity:
      latency: 1 day
      translation: 2 days
      cohesion: {starts: 0.9, defects_below: 0.4, per_escalation: 0.25, per_civilian_loss: 0.15, per_measure: 0.02}
      mole: {among: [relay_1, relay_2], for: bloom, theft_time: 25 days, noticed: 0.3, forges: stand_down, quorum: 3}
    networks:
      lag: 1 h
      bit_rate: 2 kHz
      power_unit: 1 TW
      per_lost_clock: 0.85
      layers:
        - id: communications
          nodes: [{id: directorate, supply: 1}]
          links:
            - between: [directorate, earth_command]
            - between: [directorate, relay_1]
            - between: [directorate, relay_2]
            - between: [relay_1, mars_command]
            - between: [relay_2, ceres_command]
            - between: [relay_2, mercury_command]
            - {between: [directorate, mercury_command], standby: true}
            - {between: [directorate, mars_command], standby: true}
            - {between: [directorate, ceres_command], standby: true}
        - id: trust
          nodes: [{id: directorate, supply: 1}]
          links:
            - between: [directorate, mercury_command]
            - between: [directorate, earth_command]
            - between: [directorate, mars_command]
            - between: [directorate, ceres_command]
        - id: timing
          nodes: [{id: earth_clock, supply: 1, with: root_clock}, {id: ceres_clock, supply: 1, with: root_clock}]
          links:
            - between: [earth_clock, earth_command]
            - between: [ceres_clock, ceres_command]
            - between: [earth_command, mercury_command]
            - between: [ceres_command, mars_command]
            - {between: [earth_command, mars_command], standby: true}
            - {between: [ceres_command, mercury_command], standby: true}
            - between: [mercury_command, mercury_helios_2]
            - between: [mercury_command, mercury_helios]
            - between: [earth_command, earth_helios]
            - between: [mars_command, mars_helios]
            - between: [ceres_command, ceres_helios]
        - id: power
          nodes:
            - {id: mercury_command, demand: 30, supply: 6, with: rectenna}
            - {id: earth_command, demand: 30, supply: 6, with: rectenna}
            - {id: mars_command, demand: 22, supply: 6, with: rectenna}
            - {id: ceres_command, demand: 18, supply: 6, with: rectenna}
            - {id: swarm_1, supply: 27}
            - {id: swarm_2, supply: 27}
            - {id: swarm_3, supply: 27}
          links:
            - between: [swarm_1, mercury_command]
            - between: [swarm_2, earth_command]
            - between: [swarm_3, mars_command]
            - {between: [mercury_command, earth_command], capacity: 10}
            - {between: [earth_command, mars_command], capacity: 10}
            - {between: [mars_command, ceres_command], capacity: 14}
            - {between: [swarm_3, earth_command], capacity: 20, standby: true}
            - {between: [swarm_3, ceres_command], capacity: 10, standby: true}
        - id: logistics
          nodes:
            - {id: ceres_bastion, supply: 3.5, demand: 1}
            - {id: mars_bastion, supply: 0.25, demand: 1}
            - {id: earth_bastion, supply: 0.25, demand: 1}
            - {id: mercury_bastion, supply: 0.25, demand: 1}
          links:
            - {between: [ceres_bastion, mars_bastion], capacity: 2}
            - {between: [ceres_bastion, earth_bastion], capacity: 1}
            - {between: [mars_bastion, earth_bastion], capacity: 1}
            - {between: [earth_bastion, mercury_bastion], capacity: 1}
        - id: manufacturing
          nodes:
            - {id: mercury_bastion, supply: 3, with: foundry, needs: [logistics]}
            - {id: earth_bastion, supply: 3, with: foundry, needs: [logistics]}
            - {id: mars_bastion, supply: 3, with: foundry, needs: [logistics]}
            - {id: ceres_bastion, supply: 3, with: foundry, needs: [logistics]}
            - {id: earth_ark, demand: 1}
            - {id: mars_ark, demand: 1}
            - {id: ceres_ark, demand: 1}
            - {id: mercury_command, demand: 1}
            - {id: earth_command, demand: 1}
            - {id: mars_command, demand: 1}
            - {id: ceres_command, demand: 1}
            - {id: mercury_helios, demand: 1}
            - {id: earth_helios, demand: 1}
            - {id: mars_helios, demand: 1}
            - {id: ceres_helios, demand: 1}
            - {id: mercury_helios_2, demand: 1}
          links:
            - between: [mercury_bastion, mercury_command]
            - between: [mercury_bastion, mercury_helios]
            - between: [mercury_bastion, mercury_helios_2]
            - between: [earth_bastion, earth_command]
            - between: [earth_bastion, earth_helios]
            - between: [earth_bastion, earth_ark]
            - between: [mars_bastion, mars_command]
            - between: [mars_bastion, mars_helios]
            - between: [mars_bastion, mars_ark]
            - between: [ceres_bastion, ceres_command]
            - between: [ceres_bastion, ceres_helios]
            - between: [ceres_bastion, ceres_ark]
            - {between: [mercury_bastion, earth_bastion], capacity: 1}
            - {between: [earth_bastion, mars_bastion], capacity: 1}
            - {between: [mars_bastion, ceres_bastion], capacity: 1}
        - id: population
          nodes:
            - {id: earth_command, supply: 1, needs: [power]}
            - {id: earth_ark, supply: 0.6, demand: 1}
            - {id: mars_command, supply: 1, needs: [power]}
            - {id: mars_ark, supply: 0.6, demand: 1}
            - {id: ceres_command, supply: 1, needs: [power]}
            - {id: ceres_ark, supply: 0.6, demand: 1}
          links:
            - between: [earth_command, earth_ark]
            - between: [mars_command, mars_ark]
            - between: [ceres_command, ceres_ark]
    observation:
      - own_state
      - policy
      - staff
      - units
      - fields: {range: 3 AU}
      - tracks: {range: 3 AU, speed: 30 km/s, error: 2000 km}
      - marks
    actions:
      - id: sensors
        verbs:
          - observe_region: {with: survey_camera, for: 2 days, every: 1 day}
          - increase_integration: {with: comb_camera, for: 5 days, every: 2.5 days}
          - change_band: {with: long_wave_camera, for: 4 days, every: 2 days}
          - allocate_quantum_receiver: {with: quantum_receiver, for: 5 days, every: 2.5 days, takes: 4 days}
          - correlate_baselines: {with: comb_camera, for: 3 days, every: 1.5 days}
          - illuminate: {with: lidar, for: 1 h, every: 1 h, rest: 12 h}
          - deploy_picket: {with: ion_thruster, for: 10 days}
      - id: intelligence
        verbs: [share_track, withhold_track, mark_decoy]
      - id: weapons
        verbs:
          - shadow: {with: fusion_drive}
          - capture: {with: fusion_drive, escalation: 1}
          - compel_manoeuvre: {with: phased_array, for: 1 h, every: 1 h, spot: 70 km, rest: 1 day, escalation: 1}
          - dazzle_sensor: {with: phased_array, for: 1 h, every: 1 h, spot: 300 km, rest: 1 day, escalation: 1}
          - interdict: {with: phased_array, for: 1 h, every: 1 h, burns: [nursery, filament], rest: 1 day, escalation: 1}
          - disable_radiator: {with: phased_array, for: 4 h, every: 1 h, burns: [frond], rest: 2 days, escalation: 1}
          - destroy: {with: sail_driver, rest: 3.4 days, escalation: 2}
          - destroy: {with: bus_rack, escalation: 2}
          - escort: {with: interceptor_cells, at: &arks_and_commands [earth_ark, mars_ark, ceres_ark, mercury_command], for: 30 days}
          - escort: {with: phased_array, at: *arks_and_commands, for: 15 days}
          - escort: {with: bus_rack, at: [ceres_clock], for: 60 days}
          - contaminate_corridor: {with: dust_projector, at: &bastions [mercury_bastion, earth_bastion, mars_bastion, ceres_bastion], escalation: 2}
          - establish_exclusion: {with: mine_layer, at: *bastions, escalation: 1}
      - id: logistics
        verbs:
          - prioritise_repair:
              with: tender_drive
              every: 4 days
              at: &sites [earth_ark, mars_ark, ceres_ark, earth_command, mars_command, ceres_command, earth_helios, mars_helios, ceres_helios]
          - schedule_transfer: {with: tender_drive, at: *sites}
          - move_feedstock: {with: tug_drive, amount: 600 t, from: *bastions, at: *sites}
          - establish_depot: {with: tug_drive, amount: 10 t, from: *bastions, at: *sites}
          - relocate_population: {with: tug_drive, amount: 1000 t, at: [earth_ark, ceres_ark]}
          - build_radiator: {with: ark_loop, at: &arks [earth_ark, mars_ark, ceres_ark]}
          - harden: {with: whipple_layer, at: *arks}
          - reserve_propellant: {levels: [0.5], for: 30 days}
      - id: network
        verbs:
          - route_power: {takes: 1 day, for: 30 days}
          - island_subnet: {by: &regions [mercury_command, earth_command, mars_command, ceres_command], takes: 3 days}
          - restore_graph: {by: *regions, takes: 19 h, for: 90 days}
          - rotate_keys: {by: *regions, takes: 19 h}
          - shift_timing_reference: {takes: 1 day, for: 90 days}
          - rephase_array: {with: phase_clock, at: [mercury_helios, mercury_helios_2, earth_helios, mars_helios, ceres_helios], escalation: 1}
          - revoke_authority: {to: [relay_1, relay_2]}
          - grant_autonomy: {to: *regions, for: 60 days}
      - id: politics
        verbs:
          - request_authority
          - publish_evidence
          - conceal_evidence: {for: 20 days}
          - declare_protected: {by: &head [directorate], to: [archive_germ, spore]}
          - raise_escalation: {to: [contain, war]}
          - recognise_agency: {by: *head}
          - negotiate: {by: *head}
          - offer_resources: {by: *head}
          - refuse: {by: *head}
          - establish_quarantine: {by: *head}
      - id: delegation
        verbs:
          - delegate: {to: *regions, policies: [watch, contain, war]}
    score:
      base: -0.65
      terms:
        - {id: metabolism, weight: 0.35, measure: {census: {side: commonwealth, figure: metabolism}}}
        - {id: population, weight: 0.3, measure: {census: {side: commonwealth, figure: population}}}
        - {id: autonomy, weight: 0.1, measure: {census: {side: commonwealth, figure: autonomy}}}
        - {id: information, weight: 0.1, measure: {census: {side: commonwealth, figure: information}}}
        - {id: legitimacy, weight: 0.2, measure: {census: {side: commonwealth, figure: legitimacy}}}
        - {id: alien, weight: 0.6, measure: {census: {side: commonwealth, figure: alien}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.6}}}
    baseline:
      method: htn
      parameters: {doctrine: human_network_defense, forecast: [-0.97, 1.9, 2.27, -2.5, 2.15, 0.0, -2.35, 1.64, -2.04, -5.84]}

  - id: bloom
    polity:
      translation: 2 days
      motives:
        options:
          - {id: conquest, weight: 0.4, hostile: [lineage_1, lineage_2]}
          - {id: refuge, weight: 0.35}
          - {id: first_schism, weight: 0.125, hostile: [lineage_1]}
          - {id: second_schism, weight: 0.125, hostile: [lineage_2]}
        hostile_policy: conquest
        provoked: 0.3
        sacred: [archive_germ]
        inspection_accuracy: 0.9
        accepts: [0.9, 0.5]
    observation: [own_state, policy, staff, brood, {fields: {range: 3 AU}}]
    actions:
      - id: growth
        verbs:
          - set_throttle: {levels: [0.33, 0.6, 1]}
          - set_brood: {to: [nursery, vein_loom, spore_pod]}
          - set_cover
          - set_hops
          - board: {to: [ceres_clock], escalation: 2}
          - withdraw
      - id: weapons
        verbs:
          - raid: {to: [ceres_command, ceres_ark, ceres_helios, ceres_clock, mars_command, mars_ark, earth_command, earth_ark, swarm_3], takes: 3 days, escalation: 2}
      - id: network
        verbs:
          - infiltrate: {to: *regions, for: 60 days, escalation: 1}
          - usurp: {to: *regions, takes: 6 h, escalation: 2}
      - id: politics
        verbs: [negotiate, offer_resources, refuse]
      - id: rivalry
        verbs:
          - sabotage: {to: [lineage_1, lineage_2], for: 5 days, takes: 30 days}
    score:
      terms:
        - {id: conquest, weight: 0.6, measure: {census: {side: bloom, figure: conquest}}}
        - {id: harm, weight: 0.6, measure: {census: {side: bloom, figure: harm}}}
        - {id: refuge, weight: 0.6, measure: {census: {side: bloom, figure: refuge}}}
        - {id: accord, weight: 0.4, measure: {census: {side: bloom, figure: accord}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.5}}}
    baseline:
      method: htn
      parameters: {doctrine: alien_replication_infiltration, forecast: [1.89, -0.36, -2.28, -2.33, 1.92, 0.86, -2.37, 0.72, -0.42, 1.19]}

  - id: civilians
  - id: nature

entities:
  - {id: mercury, archetype: world, side: nature, charted: true, at: {body: mercury}}
  - {id: venus, archetype: world, side: nature, charted: true, at: {body: venus}}
  - {id: earth, archetype: world, side: nature, charted: true, at: {body: earth}}
  - {id: moon, archetype: world, side: nature, charted: true, at: {body: moon}}
  - {id: mars, archetype: world, side: nature, charted: true, at: {body: mars}}
  - {id: ceres, archetype: world, side: nature, charted: true, at: {body: ceres}}
  - {id: vesta, archetype: world, side: nature, charted: true, at: {body: vesta}}
  - {id: jupiter, archetype: world, side: nature, charted: true, at: {body: jupiter}}

  - &field
    id: field_1
    archetype: asteroid
    side: nature
    charted: true
    cohort: {members: 40, spread: 0.035 AU, speed_spread: 400 m/s}
    at:
      orbit:
        <<: &belt {semi_major_axis: {uniform: [2.2 AU, 3 AU]}, inclination: {uniform: [0 deg, 6 deg]}}
        true_anomaly: {uniform: [183 deg, 195 deg]}
  - {<<: *field, id: field_2, at: {orbit: {<<: *belt, true_anomaly: {uniform: [195 deg, 207 deg]}}}}
  - {<<: *field, id: field_3, at: {orbit: {<<: *belt, true_anomaly: {uniform: [207 deg, 219 deg]}}}}
  - {<<: *field, id: field_4, at: {orbit: {<<: *belt, true_anomaly: {uniform: [219 deg, 231 deg]}}}}
  - {<<: *field, id: field_5, at: {near: ceres, offset: [{uniform: [-0.1 AU, 0.1 AU]}, {uniform: [-0.1 AU, 0 AU]}, 0 AU]}}
  - {<<: *field, id: field_6, at: {orbit: {<<: *belt, true_anomaly: {uniform: [243 deg, 255 deg]}}}}
  - {<<: *field, id: field_7, at: {orbit: {<<: *belt, true_anomaly: {uniform: [255 deg, 267 deg]}}}}
  - {<<: *field, id: field_8, at: {orbit: {<<: *belt, true_anomaly: {uniform: [267 deg, 279 deg]}}}}
  - {<<: *field, id: field_9, at: {orbit: {<<: *belt, true_anomaly: {uniform: [279 deg, 291 deg]}}}}
  - {<<: *field, id: field_10, at: {orbit: {<<: *belt, true_anomaly: {uniform: [291 deg, 303 deg]}}}}

  - {id: directorate, archetype: command_station, side: commonwealth, seat: true, charted: true, policy: watch, at: {near: earth, offset: [0 km, -1e6 km, 0 km]}}
  - &command {id: mercury_command, archetype: command_station, side: commonwealth, seat: true, charted: true, policy: watch, superior: directorate, at: {near: mercury, offset: [0 km, 3e5 km, 0 km]}}
  - {<<: *command, id: earth_command, at: {near: earth, offset: [0 km, 3e5 km, 0 km]}}
  - {<<: *command, id: mars_command, at: {near: mars, offset: [0 km, 3e5 km, 0 km]}}
  - {<<: *command, id: ceres_command, at: {near: ceres, offset: [0 km, 3e5 km, 0 km]}}

  - &helios {id: mercury_helios, archetype: helios, side: commonwealth, commander: mercury_command, charted: true, at: {near: mercury, offset: [0 km, 5e5 km, 0 km]}}
  - {<<: *helios, id: earth_helios, commander: earth_command, at: {near: earth, offset: [0 km, 5e5 km, 0 km]}}
  - {<<: *helios, id: mars_helios, commander: mars_command, at: {near: mars, offset: [0 km, 5e5 km, 0 km]}}
  - {<<: *helios, id: ceres_helios, commander: ceres_command, at: {near: ceres, offset: [0 km, 5e5 km, 0 km]}}
  - {<<: *helios, id: mercury_helios_2, at: {near: mercury, offset: [0 km, 5e5 km, -1e5 km]}}

  - &bastion {id: mercury_bastion, archetype: bastion, side: commonwealth, commander: mercury_command, charted: true, at: {near: mercury, offset: [0 km, 4e5 km, 1e5 km]}}
  - {<<: *bastion, id: earth_bastion, commander: earth_command, at: {near: earth, offset: [0 km, 4e5 km, 1e5 km]}}
  - {<<: *bastion, id: mars_bastion, commander: mars_command, at: {near: mars, offset: [0 km, 4e5 km, 1e5 km]}}
  - {<<: *bastion, id: ceres_bastion, commander: ceres_command, at: {near: ceres, offset: [0 km, 4e5 km, 1e5 km]}}

  - &ark {id: earth_ark, archetype: ark, side: commonwealth, commander: earth_command, charted: true, at: {near: earth, offset: [0 km, 3e5 km, 1e5 km]}}
  - {<<: *ark, id: mars_ark, commander: mars_command, at: {near: mars, offset: [0 km, 3e5 km, 1e5 km]}}
  - {<<: *ark, id: ceres_ark, commander: ceres_command, at: {near: ceres, offset: [0 km, 3e5 km, 1e5 km]}}

  - &lantern {id: earth_lantern, archetype: lantern, side: commonwealth, commander: earth_command, at: {near: earth, offset: [0 km, 3.5e5 km, 5e4 km]}}
  - {<<: *lantern, id: mars_lantern, commander: mars_command, at: {near: mars, offset: [0 km, 3.5e5 km, 5e4 km]}}
  - {<<: *lantern, id: ceres_lantern, commander: ceres_command, at: {near: ceres, offset: [0 km, 3.5e5 km, 5e4 km]}}

  - &thorn {id: mars_thorn_2, archetype: thorn, side: commonwealth, commander: mars_command, at: {near: mars, offset: [0 km, 4.5e5 km, -5e4 km]}}
  - {<<: *thorn, id: ceres_thorn_2, commander: ceres_command, at: {near: ceres, offset: [0 km, 4.5e5 km, -5e4 km]}}
  - {<<: *thorn, id: mars_thorn, commander: mars_command, at: {near: mars, offset: [0 km, 4.5e5 km, 5e4 km]}}
  - {<<: *thorn, id: ceres_thorn, commander: ceres_command, at: {near: ceres, offset: [0 km, 4.5e5 km, 5e4 km]}}

  - &mule {id: earth_mule, archetype: mule, side: commonwealth, commander: earth_command, at: {near: earth, offset: [0 km, 4e5 km, 1.05e5 km]}}
  - {<<: *mule, id: ceres_mule, commander: ceres_command, at: {near: ceres, offset: [0 km, 4e5 km, 1.05e5 km]}}

  - &courier {id: mars_courier, archetype: courier, side: commonwealth, commander: mars_command, at: {near: mars, offset: [0 km, 3.5e5 km, -5e4 km]}}
  - {<<: *courier, id: ceres_courier, commander: ceres_command, at: {near: ceres, offset: [0 km, 3.5e5 km, -5e4 km]}}

  - &eye {id: mercury_eye_1, archetype: cold_eye, side: commonwealth, commander: mercury_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 176 deg}}}
  - {<<: *eye, id: mercury_eye_2, commander: mercury_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 211 deg}}}
  - {<<: *eye, id: earth_eye_1, commander: earth_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 206 deg}}}
  - {<<: *eye, id: earth_eye_2, commander: earth_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 241 deg}}}
  - {<<: *eye, id: mars_eye_1, commander: mars_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 236 deg}}}
  - {<<: *eye, id: mars_eye_2, commander: mars_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 271 deg}}}
  - {<<: *eye, id: ceres_eye_1, commander: ceres_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 266 deg}}}
  - {<<: *eye, id: ceres_eye_2, commander: ceres_command, at: {orbit: {semi_major_axis: 2 AU, true_anomaly: 301 deg}}}

  - &clock {id: earth_clock, archetype: clock_cluster, side: commonwealth, commander: earth_command, charted: true, at: {near: earth, offset: [0 km, 1.5e6 km, 0 km]}}
  - {<<: *clock, id: ceres_clock, commander: ceres_command, at: {near: ceres, offset: [0 km, -5e6 km, 0 km]}}
  - &relay {id: relay_1, archetype: relay, side: commonwealth, charted: true, at: {orbit: {semi_major_axis: 1.2 AU, true_anomaly: 185 deg}}}
  - {<<: *relay, id: relay_2, at: {orbit: {semi_major_axis: 1.2 AU, inclination: 40 deg, node: 120 deg, true_anomaly: 90 deg}}}
  - &swarm {id: swarm_1, archetype: collector_farm, side: commonwealth, charted: true, cohort: {members: 100}, at: {orbit: {semi_major_axis: 0.3 AU}}}
  - {<<: *swarm, id: swarm_2, at: {orbit: {semi_major_axis: 0.45 AU, true_anomaly: 120 deg}}}
  - {<<: *swarm, id: swarm_3, at: {orbit: {semi_major_axis: 0.8 AU, true_anomaly: 140 deg}}}

  - &lineage {id: lineage_1, archetype: choir, side: bloom, seat: true, policy: sojourn, at: {among: &odd [field_1, field_3, field_5, field_7, field_9]}}
  - {<<: *lineage, id: lineage_2, at: {among: &even [field_2, field_4, field_6, field_8, field_10]}}
  - {id: first_seed, archetype: seed, side: bloom, commander: lineage_1, count: {choice: [2, 3, 4, 5]}, at: {among: *odd}}
  - {id: second_seed, archetype: seed, side: bloom, commander: lineage_2, count: {choice: [2, 3, 4]}, at: {among: *even}}
  - {id: germ, archetype: archive_germ, side: bloom, commander: lineage_2, count: {choice: [0, 1]}, at: {among: *even}}

  - {id: convoy, archetype: convoy, side: civilians, count: {choice: [1, 2]}, at: {among: [field_4, field_5, field_6]}}
  - {id: camp, archetype: mining_camp, side: civilians, count: {choice: [2, 3, 4]}, at: {among: [field_1, field_2, field_3, field_5, field_7, field_8, field_9, field_10]}}

endings: # the first that holds
  - {id: alien_takeover, when: {figures: {side: commonwealth, all: [{figure: clocks_lost, at_least: 2}]}}}
  - {id: accidental_extermination, when: {figures: {side: commonwealth, finally: true, all: [{figure: innocents_killed, at_least: 0.6}]}}}
  - {id: mutual_fragmentation, when: {figures: {side: commonwealth, finally: true, all: [{figure: connected, below: 0.6}, {figure: replication, below: 1}]}}}
  - {id: inner_system_lost, when: {figures: {side: commonwealth, finally: true, all: [{figure: power_share, below: 0.55}]}}}
  - {id: hybrid_civilisation, when: {figures: {side: commonwealth, finally: true, all: [{figure: partitioned, at_least: 1}, {figure: information, at_least: 0.9}]}}}
  - {id: stable_coexistence, when: {figures: {side: commonwealth, finally: true, all: [{figure: under_truce, at_least: 1}]}}}
  - {id: negotiated_partition, when: {figures: {side: commonwealth, finally: true, all: [{figure: alien, at_least: 0.8}, {figure: partitioned, at_least: 0.5}]}}}
  - {id: alien_withdrawal, when: {figures: {side: commonwealth, finally: true, all: [{figure: withdrawn, at_least: 0.5}, {figure: replication, below: 1}]}}}
  - {id: authoritarian_consolidation, when: {figures: {side: commonwealth, finally: true, all: [{figure: replication, below: 1}, {figure: legitimacy, below: 0.5}]}}}
  - {id: containment, when: {figures: {side: commonwealth, finally: true, all: [{figure: replication, below: 1}, {figure: continuity, at_least: 2}]}}}
  - {id: ecological_takeover, when: {figures: {side: commonwealth, finally: true, all: [{figure: replication, at_least: 1}]}}}
