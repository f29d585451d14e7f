format: 1

scenario:
  id: search
  version: 1
  title: Sensor search
  summary: >-
    Three pickets comb sixteen sectors, a light-second away and close to the Sun's glare, for four
    drifting mines at the edge of detection. Cold ones show only in the long infrared, and waking
    ones best in the short. A bearing does not locate a mine: that takes many looks from two
    pickets, or one from a lidar, which gives the picket away and must not fall near the convoy.
  duration: 32 h
  decision_interval: 600 s

technologies:
  - id: long_wave
    physics_class: P0
    status: demonstrated
    sensor: &telescope
      passive: {band: [8 um, 13 um], zodiacal: true, expected_range: 300000 km, range_spread: 0.08}
      aperture: 0.14 m
      efficiency: 0.4
      exposure: 590 s
      half_angle: 1 deg
      range: 500000 km
      glare: 100 Hz
      dark_current: 1 Hz
      read_noise: 10
      false_alarm_probability: 1e-7
      cells: 2e5 # so one look in fifty has a false alarm
      jitter: 5 urad
      glint: 0.3

  - id: short_wave
    physics_class: P0
    status: demonstrated
    sensor:
      <<: *telescope
      passive: {band: [4 um, 5.2 um], zodiacal: true, expected_range: 300000 km, range_spread: 0.08}
      glare: 0.2 Hz
      jitter: 10 urad

  - id: lidar
    physics_class: P1
    status: extrapolated
    sensor:
      active: {wavelength: 10.6 um, power: 5 MW, range_error: 1 km, doppler_error: 1 m/s}
      aperture: 1.5 m
      efficiency: 0.4
      exposure: 500 s
      half_angle: 100 urad
      range: 500000 km
      background: 0.05 Hz
      false_alarm_probability: 1e-7
      cells: 1e4
      jitter: 5 urad
      glint: 0.3

  - {id: data_link, physics_class: P0, status: demonstrated, radio: {beacon: 4 h}}
  - {id: laser_warner, physics_class: P0, status: demonstrated, warner: {threshold: 1e-3 J/m^2}}

archetypes:
  - id: picket
    mass: 60 t
    radius: 10 m
    radar_cross_section: 100 m^2
    area: 400 m^2
    temperature: 280 K
    stored_energy: 7.5 GJ # three lidar looks
    components: [{id: long_wave}, {id: short_wave}, {id: lidar}, {id: data_link}]

  - id: sleeper
    mass: 5 t
    radius: 1 m
    radar_cross_section: 10 m^2
    area: {lognormal: [11 m^2, 1.25]}
    temperature: 170 K
    components: [{id: laser_warner}]

  - id: waker # shielded, but for one hot vent
    mass: 5 t
    radius: 1 m
    radar_cross_section: 10 m^2
    area: {lognormal: [0.05 m^2, 1.25]}
    temperature: 450 K
    components: [{id: laser_warner}]

  - {id: marker, mass: 100 kg, radius: 1 m, radar_cross_section: 1 m^2, area: 2 m^2, temperature: 200 K}
  - {id: liner, mass: 5000 t, radius: 100 m, radar_cross_section: 1e4 m^2, area: 3e4 m^2, temperature: 290 K}

policies:
  - id: emission_control
    allowed_actions: [survey, stare, declare]
    constraints:
      protected: [liner]
      beam_clearance: 1 deg
      resource_ceiling: {shared_energy: 7.5 GJ} # three lidar looks

sides:
  - id: pickets
    link_loss: {uniform: [0, 0.8]}
    tracking:
      slots: 6
      classes: [{id: sleeper, prior: 2.5, hostile: true}, {id: waker, prior: 1.5, hostile: true}]
      sectors: {around: marker, rows: 4, columns: 4, width: 7300 km, spread: 7000 km, turnover: 12 h}
      filter: unscented
      speed: 50 m/s
      confirm_after: 1 # so that a seat sees every blip
      drop_after: 8
      max_age: 32 h
    observation:
      - own_state
      - budgets
      - sectors
      - tracks: {range: 300000 km, speed: 200 m/s, error: 2000 km, across: 20 km}
      - signs
    actions:
      - id: sensors
        verbs:
          - survey: {with: long_wave}
          - survey: {with: short_wave}
          - stare: {with: long_wave}
          - stare: {with: short_wave}
          - stare: {with: lidar}
      - id: reports
        verbs:
          - declare: {as: mine, classes: [sleeper, waker], confidence: 0.99, within: 800 km}
    score:
      base: 0.05
      terms:
        - {id: found, weight: 1, measure: {verdicts: {side: pickets}}}
        - {id: false_reports, weight: -0.05, measure: {unfounded_verdicts: {side: pickets}}}
        - {id: located, weight: -0.005, measure: {times_located: {side: pickets}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.7}}}
    baseline:
      method: greedy_search
      parameters: # found by "solarwar tune"
        follow: 0.33
        patience: 63
        lidar: 1.15
        sure_within: 0.75
        forecast: {bias: 0.818, drift: -1.96, slope: 0.77, late: 2.35}

  - id: mines
  - id: civilians

entities:
  - &picket
    id: picket_1
    archetype: picket
    side: pickets
    seat: true
    policy: emission_control
    reports_to: [picket_2, picket_3]
    at: {orbit: {semi_major_axis: {uniform: [1.8 AU, 2.6 AU]}, true_anomaly: {uniform: [0 deg, 360 deg]}}}
  - {<<: *picket, id: picket_2, reports_to: [picket_1, picket_3], at: {near: picket_1, offset: [0 km, 700 km, 400 km]}}
  - {<<: *picket, id: picket_3, reports_to: [picket_1, picket_2], at: {near: picket_1, offset: [0 km, 700 km, -400 km]}}

  - id: marker # where the field was laid, 15° from the Sun
    archetype: marker
    side: civilians
    charted: true
    at: {near: picket_1, offset: [-290000 km, 77000 km, 0 km]}

  - id: convoy
    archetype: liner
    side: civilians
    charted: true
    at:
      near: marker
      offset: [0 km, {uniform: [-8000 km, 8000 km]}, {uniform: [-8000 km, 8000 km]}]
      drift: [0 m/s, {normal: [0 m/s, 50 m/s]}, {normal: [0 m/s, 50 m/s]}]

  - &mine
    id: sleeper
    archetype: sleeper
    side: mines
    count: {choice: [2, 3]}
    value: 1
    at:
      near: marker
      offset: [{normal: [0 km, 24000 km]}, {normal: [0 km, 2500 km]}, {normal: [0 km, 6500 km]}]
      drift: [{normal: [0 m/s, 50 m/s]}, {normal: [0 m/s, 50 m/s]}, {normal: [0 m/s, 50 m/s]}]
  - {<<: *mine, id: waker, archetype: waker, count: {choice: [1, 2]}}
