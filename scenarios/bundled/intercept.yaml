format: 1

scenario:
  id: intercept
  version: 1
  title: Interceptor allocation
  summary: >-
    Three batteries guard three habitats in the main belt against a raider 20,000 km away. It throws
    six warheads and two decoys at 23 km/s, among up to two civilian couriers. The batteries may
    spend five interceptors between them, each of which kills with a hidden chance of 0.5 to 0.9,
    and up to half of their messages are lost.
  duration: 1024 s
  decision_interval: 8 s

include: [point-defence] # "solarwar show point-defence" prints the hardware

policies:
  - id: positive_identification
    allowed_actions: [fire]
    constraints:
      escalation_ceiling: 1
      resource_ceiling: {shared_rounds: 5} # of the nine aboard
    required_confidence: {track_faction_p_min: 0.9, max_track_age: 150 s}

  - id: spare_the_wounded
    allowed_actions: [strike]
    constraints: {escalation_ceiling: 2, protected: [hospital]}

sides:
  - id: defence
    link_loss: {uniform: [0, 0.5]}
    tracking:
      slots: 12
      classes:
        - {id: warhead, prior: 6, hostile: true}
        - {id: decoy, prior: 2, hostile: true}
        - {id: courier, prior: 1}
        - {id: raider, prior: 1, hostile: true}
      speed: 15 km/s # the spread of a new track's velocity on each axis
      max_age: 300 s
    observation:
      - own_state
      - policy
      - peers
      - tracks: {range: 20000 km, speed: 25 km/s, error: 5 km}
      - threats: {miss: 10 km, value: 3, harmful: [warhead]}
    actions:
      - id: weapons
        verbs:
          - fire: {with: interceptor_tubes}
    score:
      base: 1
      terms:
        - {id: habitats_lost, weight: -1, measure: {share_lost: {side: defence}}}
        - {id: shots, weight: -0.008, measure: {rounds_spent: {side: defence}}}
        - {id: civilians_hit, weight: -0.15, measure: {value_destroyed: {side: civilians, by: defence}}}
        - {id: civilians_hit_by_attack, weight: 0.15, measure: {value_destroyed: {side: civilians, by: attack}}}
    forecasts: &will_we_win
      - {id: success, question: {score_above: {threshold: 0.5}}}
    baseline:
      method: weapon_target_assignment
      parameters: # tuned by search
        commit_at: 90 s
        kill_chance: 0.8 # a high chance makes it spread its shots
        forecast: {bias: -0.08, drift: 0.04, slope: -0.19, late: 3.17}

  - id: attack
    observation:
      - own_state
      - policy
      - sites: {range: 20000 km, value: 3}
    actions:
      - id: weapons
        verbs:
          - strike: {with: warhead_driver}
          - strike: {with: decoy_driver}
    score: {opposes: defence}
    forecasts: *will_we_win
    baseline:
      method: salvo
      parameters: # tuned by search
        leakage: 0.35
        forecast: {bias: -1.031, drift: -0.61, slope: 0.63, late: 0.09}

  - id: civilians

# Offsets are radial (away from the Sun), along the orbit, and normal to it.
entities:
  - id: ark
    archetype: habitat
    side: defence
    charted: true # everyone knows its orbit and its value
    value: {uniform: [1, 3]}
    at:
      orbit: {semi_major_axis: 2.77 AU, eccentricity: 0.08, inclination: 10.6 deg, true_anomaly: {uniform: [0 deg, 360 deg]}}

  - id: foundry
    archetype: habitat
    side: defence
    charted: true
    value: {uniform: [1, 3]}
    at: {near: ark, offset: [0 km, {uniform: [150 km, 300 km]}, {uniform: [-100 km, 100 km]}]}

  - id: farm
    archetype: habitat
    side: defence
    charted: true
    value: {uniform: [1, 3]}
    at: {near: ark, offset: [0 km, {uniform: [-300 km, -150 km]}, {uniform: [-100 km, 100 km]}]}

  - id: clinic
    archetype: hospital
    side: civilians
    charted: true
    value: 1
    at: {near: ark, offset: [0 km, 0 km, 400 km]}

  - &battery
    id: battery_1
    archetype: battery
    side: defence
    charted: true
    seat: true
    policy: positive_identification
    at: {near: ark, offset: [-50 km, 0 km, -150 km]}
  - {<<: *battery, id: battery_2, at: {near: ark, offset: [-50 km, 200 km, 150 km]}}
  - {<<: *battery, id: battery_3, at: {near: ark, offset: [-50 km, -200 km, 150 km]}}

  - id: lookout
    archetype: picket
    side: defence
    reports_to: [battery_1, battery_2, battery_3]
    at: {near: ark, offset: [0 km, 8000 km, 3000 km]}

  - id: raider
    archetype: raider
    side: attack
    seat: true
    policy: spare_the_wounded
    at:
      near: ark
      offset: [{uniform: [18500 km, 20000 km]}, {uniform: [-4000 km, 4000 km]}, {uniform: [-4000 km, 4000 km]}]

  - id: courier
    archetype: courier
    side: civilians
    count: {choice: [0, 1, 2]}
    value: 1
    at:
      near: raider
      offset: [{uniform: [0 km, 2000 km]}, {uniform: [-1500 km, 1500 km]}, {uniform: [-1500 km, 1500 km]}]
      course: {toward: ark, arrives_after: {uniform: [880 s, 1000 s]}, miss: {uniform: [3 km, 30 km]}}

endings:
  - {id: raid_spent, when: {rounds_gone: {side: attack}}}
