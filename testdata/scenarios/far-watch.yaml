# As unlike intercept as the engine allows: weeks, light-hours, curved flights, passive sensors
# alone, one side with seats, and a seat that has no weapon and can only delegate.
format: 1

scenario:
  id: far-watch
  title: A governor at Neptune's distance guards a depot at 1 AU
  summary: >-
    Runaway tugs are falling on a depot. Its sentry may shoot only under a grant that takes four
    hours to arrive and lapses after three days.
  duration: 3 weeks
  decision_interval: 6 h

technologies:
  - id: survey_telescope
    physics_class: P1
    status: extrapolated
    sensor:
      passive: {band: [8 um, 13 um], expected_range: 0.15 AU}
      aperture: 2 m
      efficiency: 0.4
      exposure: 10 min
      period: 3 h
      latency: 20 min
      range: 1 AU
      background: 1e5 Hz
      false_alarm_probability: 1e-10
      cells: 1e8
      jitter: 1 urad
      glint: 0.3
  - id: seeker
    physics_class: P0
    status: demonstrated
    sensor:
      passive: {band: [8 um, 13 um]}
      aperture: 0.2 m
      efficiency: 0.4
      exposure: 1 s
      half_angle: 10 deg
      range: 1e6 km
      background: 1e5 Hz
      false_alarm_probability: 1e-9
      cells: 1e6
      jitter: 5 urad
  - {id: laser_link, physics_class: P0, status: demonstrated, radio: {beacon: 6 h}}
  - {id: mute_link, physics_class: P0, status: demonstrated, radio: {}}
  - id: long_gun
    physics_class: P2
    status: extrapolated
    assumptions: [a guided round survives 20 km/s of launch]
    launcher: {round: lance, rounds: 6, speed: 20 km/s, efficiency: 50%, dispersion: 10 urad, reload: 1 h, escalation: 2}
  - id: thruster
    physics_class: P0
    status: demonstrated
    engine: {propellant: 70 kg, exhaust_speed: 4.4 km/s, efficiency: 0.7, heat_soak: 0.001, execution_error: 1%}
  - {id: pellets, physics_class: P1, status: extrapolated, fuze: {radius: 40 m, reliability: 0.8, window: 2 s}}
  - {id: bulk, physics_class: P0, status: observed, fuze: {window: 1 min}}
  - {id: panel, physics_class: P0, status: demonstrated, radiator: {area: 100 m^2}}
  - {id: tank, physics_class: P0, status: demonstrated, toughness: 1 GJ, module: {}}

archetypes:
  - {id: palace, mass: 1e6 t, radius: 1 km, radar_cross_section: 1 km^2, area: 1 km^2, temperature: 100 K, components: [{id: laser_link}]}
  - {id: depot, mass: 1e9 t, radius: 2 km, radar_cross_section: 9 km^2, area: 30 km^2, temperature: 280 K, components: [{id: tank, count: 4}]}
  - {id: eye, mass: 8 t, radius: 4 m, radar_cross_section: 9 m^2, area: 48 m^2, temperature: 300 K, components: [{id: survey_telescope}, {id: mute_link}]}
  - id: gun
    mass: 300 t
    radius: 200 m
    radar_cross_section: 1e3 m^2
    area: 200 m^2
    temperature: 300 K
    max_temperature: 420 K # so each shot must cool for hours before the next
    stored_energy: 300 GJ
    components: [{id: long_gun}, {id: laser_link}, {id: panel, count: 4}]
    controller:
      sentry: {with: long_gun, period: 2 h}
  - id: lance
    mass: 30 kg
    radius: 0.3 m
    radar_cross_section: 0.1 m^2
    area: 1 m^2
    temperature: 190 K
    components: [{id: seeker}, {id: thruster}, {id: pellets}]
    controller:
      homing: {looks: [3 h, 20 min, 2 min, 15 s]}
  - {id: tug, mass: 100 t, radius: 30 m, radar_cross_section: 500 m^2, area: {lognormal: [2000 m^2, 1.3]}, temperature: 300 K, components: [{id: bulk}]}
  - {id: ferry, mass: 50 t, radius: 20 m, radar_cross_section: 300 m^2, area: {lognormal: [300 m^2, 1.3]}, temperature: 290 K}

policies:
  - {id: governor, allowed_actions: [delegate], constraints: {escalation_ceiling: 2}}
  - {id: weapons_hold}
  - id: weapons_free
    valid_for: 3 days
    objectives: [{metric: time_to_go, sense: minimize}]
    allowed_actions: [fire]
    constraints: {escalation_ceiling: 2, protected: [ferry], minimum_reserve: {rounds: 1}}
    required_confidence: {track_faction_p_min: 0.95, max_track_age: 12 h}
    fallback: {behavior: weapons_hold, on: [policy_expired, partition], partition_after: 2 days}
  - {id: scorched_sky, allowed_actions: [fire], constraints: {escalation_ceiling: 3}} # more than the governor holds

sides:
  - id: commonwealth
    link_loss: {uniform: [0, 0.2]}
    tracking:
      slots: 10
      classes: [{id: tug, prior: 3, hostile: true}, {id: ferry}]
      speed: 15 km/s
      confirm_after: 6
      drop_after: 6
      max_age: 2 days
      max_lateness: 1 h
    observation:
      - own_state
      - policy
      - peers
      - tracks: {range: 30 AU, speed: 50 km/s, error: 1000 km, vectors: true}
      - threats: {miss: 1000 km}
    actions:
      - id: delegation
        verbs:
          - delegate: {to: [sentry], policies: [weapons_hold, weapons_free, scorched_sky]}
    score:
      base: 1
      terms:
        - {id: tanks_lost, weight: -1, measure: {share_lost: {side: commonwealth}}}
        - {id: ferries_hit, weight: -0.3, measure: {value_destroyed: {side: traffic, by: commonwealth}}}
    baseline:
      method: standing_orders
      parameters: {policy: weapons_free, renew_every: 1 day}
  - id: runaways
  - id: traffic

entities:
  - id: governor
    archetype: palace
    side: commonwealth
    seat: true
    policy: governor
    at: {orbit: {semi_major_axis: 30 AU, true_anomaly: {uniform: [0 deg, 360 deg]}}}
  - id: depot
    archetype: depot
    side: commonwealth
    charted: true
    value: 1
    at: {orbit: {semi_major_axis: 1 AU, eccentricity: 0.02}}
  - id: sentry
    archetype: gun
    side: commonwealth
    superior: governor
    policy: weapons_hold
    shares_tracks_with: [governor]
    at: {near: depot, offset: [0 km, 5000 km, 0 km]}
  - {id: leading_eye, archetype: eye, side: commonwealth, reports_to: [sentry], at: {orbit: {semi_major_axis: 1 AU, true_anomaly: 6 deg}}}
  - {id: trailing_eye, archetype: eye, side: commonwealth, reports_to: [sentry], at: {orbit: {semi_major_axis: 1 AU, true_anomaly: -6 deg}}}
  - id: tug
    archetype: tug
    side: runaways
    count: {choice: [2, 3, 4]}
    at:
      near: depot
      offset: [{uniform: [0.1 AU, 0.15 AU]}, {uniform: [-0.05 AU, 0.05 AU]}, {uniform: [-0.05 AU, 0.05 AU]}]
      course: {toward: depot, arrives_after: {uniform: [14 days, 20 days]}}
  - id: ferry
    archetype: ferry
    side: traffic
    value: 1
    at:
      near: depot
      offset: [{uniform: [0.1 AU, 0.15 AU]}, {uniform: [-0.05 AU, 0.05 AU]}, {uniform: [-0.05 AU, 0.05 AU]}]
      course: {toward: depot, arrives_after: 25 days, miss: 100 km}

endings:
  - {id: sky_clear, when: {rounds_gone: {side: runaways}}}
