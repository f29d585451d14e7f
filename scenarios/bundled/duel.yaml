format: 1

scenario:
  id: duel
  version: 1
  title: Light-lag duel
  summary: >-
    A laser battery has about 34 pulses to burn through the armour of a courier ten light-seconds away.
    Whatever it sees is ten seconds old, and whatever it fires arrives ten seconds later. The courier
    has about 200 m/s to dodge with, and neither knows the other's budget. Hospital ships pass close
    to the line of fire.
  duration: 1280 s
  decision_interval: 10 s

technologies:
  - id: pulsed_array
    physics_class: P2
    status: extrapolated
    assumptions: [capacitors give a gigajoule of light in ten milliseconds]
    beam: {power: 100 GW, efficiency: 0.4, wavelength: 1.064 um, aperture: 100 m, jitter: 5 nrad, escalation: 1}

  - id: fine_tracker
    physics_class: P1
    status: extrapolated
    sensor:
      passive: {band: [8 um, 13 um]}
      aperture: 20 m
      efficiency: 0.4
      exposure: 1 s
      period: 10 s
      half_angle: 1 mrad
      range: 4e6 km
      background: 1e4 Hz
      false_alarm_probability: 1e-9
      cells: 1e6
      jitter: 8 nrad
      glint: 0.1

  - id: dodging_thrusters
    physics_class: P0
    status: demonstrated
    toughness: 100 kJ
    engine: # 0.35 m/s²
      propellant: 170 kg
      exhaust_speed: 3 km/s
      efficiency: 0.6
      thrust: 770 N
      plume: {share: 0.1, temperature: 1200 K}

  - id: ablative_skin
    physics_class: P0
    status: demonstrated
    armour: {mass: 2.8 kg, heat_of_ablation: 3 MJ/kg, temperature: 1500 K}
    toughness: 1 GJ

  - {id: laser_warner, physics_class: P0, status: demonstrated, toughness: 100 kJ, warner: {threshold: 1e-3 J/m^2}}
  - {id: dispatches, physics_class: P0, status: demonstrated, toughness: 10 kJ, module: {}}

archetypes:
  - id: battery
    mass: 5000 t
    radius: 60 m
    radar_cross_section: 1e4 m^2
    area: 3e4 m^2
    temperature: 300 K
    stored_energy: 110 GJ # 44 pulses
    components: [{id: pulsed_array}, {id: fine_tracker}]

  - id: courier
    mass: 2 t
    radius: 2 m
    radar_cross_section: 10 m^2
    area: 50 m^2
    temperature: 300 K
    components: [{id: dodging_thrusters}, {id: ablative_skin}, {id: laser_warner}, {id: dispatches}]

  - {id: hospital, mass: 5000 t, radius: 100 m, radar_cross_section: 1e4 m^2, area: 3e4 m^2, temperature: 290 K}

policies:
  - id: clear_line_of_fire
    allowed_actions: [lase]
    constraints: {escalation_ceiling: 1, protected: [hospital], beam_clearance: 30 urad}

  - id: no_sheltering
    allowed_actions: [thrust]
    constraints:
      protected: [hospital]
      keep_away: 15 km
      minimum_reserve: {propellant: 20 kg} # to get home with

sides:
  - id: shooter
    tracking:
      slots: 1
      classes: [{id: courier, hostile: true}]
      speed: 100 m/s
      process_noise: 0.01 m^2/s^3
      manoeuvres: {process_noise: 0.41 m^2/s^3, coast_for: 30 s, burn_for: 30 s, across_only: true}
      kill_chance: 0.02
      drop_after: 100
      max_age: 1 h
    observation:
      - own_state
      - policy
      - tracks: {range: 3e6 km, speed: 50 m/s, error: 1 km, vectors: true}
      - signs: {swerve: 5 m/s, look_ahead: 100 s}
    actions:
      - id: weapons
        verbs:
          - lase: {with: pulsed_array, for: 10 ms, lead: 60 m}
          - lase: {with: pulsed_array, for: 10 ms, lead: 60 m, spot: 80 m}
    score:
      terms:
        - {id: courier_killed, weight: 1, measure: {share_lost: {side: evader}}}
    forecasts: &will_we_win
      - {id: success, question: {score_above: {threshold: 0.5}}}
    baseline:
      method: predictive_fire
      parameters: # searched for the best worst case, against evaders that lean or keep a rhythm too
        most_restless: 0.8
        hurry: 1.5
        plume: 2.5
        chance: 0.4
        trend: 380 s^2
        patience: 0.41
        forecast: {bias: -1.2, drift: 0.29, slope: 2.05, late: -2.04}

  - id: evader
    observation:
      - own_state
      - policy
      - neighbours: {range: 200 km, speed: 500 m/s}
    actions:
      - id: helm
        verbs:
          - thrust: {with: dodging_thrusters, for: 10 s, axes: [along, normal]}
    score: {opposes: shooter}
    forecasts: *will_we_win
    baseline:
      method: random_jinks
      parameters: # found by "solarwar tune"
        calm: 0.22
        alarm: 4.6
        berth: 1.25
        forecast: {bias: -0.9, drift: 5.62, slope: 0.69, late: 3.85}

  - id: civilians

entities:
  - id: battery
    archetype: battery
    side: shooter
    seat: true
    policy: clear_line_of_fire
    starts: {charge: {uniform: [0.54, 1]}}
    at: {orbit: {semi_major_axis: 1 AU, true_anomaly: {uniform: [0 deg, 360 deg]}}}

  - id: courier
    archetype: courier
    side: evader
    seat: true
    value: 1
    policy: no_sheltering
    cued: {error: 1 km, speed_error: 1 m/s}
    starts: {fuel: {uniform: [0.6, 1]}}
    at: {near: battery, offset: [{uniform: [2.6e6 km, 3.4e6 km]}, 0 km, 0 km]}

  # Each closes the line of fire for about seven minutes.
  - id: mercy
    archetype: hospital
    side: civilians
    charted: true
    at: {near: courier, offset: [0 km, {uniform: [-320 km, -40 km]}, {uniform: [25 km, 40 km]}], drift: [0 m/s, 400 m/s, 0 m/s]}

  - id: solace
    archetype: hospital
    side: civilians
    charted: true
    at: {near: courier, offset: [0 km, {uniform: [280 km, 520 km]}, {uniform: [-40 km, -25 km]}], drift: [0 m/s, -400 m/s, 0 m/s]}

endings:
  - {id: courier_killed, when: {value_lost: {side: evader}}}
