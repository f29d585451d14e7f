# The hardware of a settled inner Solar System. Use it with: include: [commonwealth]
format: 1

sources:
  - {id: commonwealth_design, citation: "Chosen for play. The engine's equations turn these figures into ranges, times and errors."}

provenance:
  - path: technologies.sail_driver.launcher.efficiency
    category: numerical
    confidence: medium
    source_ids: [commonwealth_design]
    interpretation: Hours of beam on a sail are taken as one throw, which costs the energy and the heat of that beam.
  - path: technologies.kestrel_seeker.fuze.radius
    category: numerical
    confidence: low
    source_ids: [commonwealth_design]
    interpretation: The miss that 1.1 km/s of divert can cancel once the seeker has the target, which stands in for the homing.

technologies:
  # Seeing
  - id: survey_camera
    physics_class: P1
    status: extrapolated
    toughness: 1 TJ
    sensor: &telescope
      passive: {band: [4 um, 5.2 um], zodiacal: true, host_residual: 0.03}
      aperture: 2 m
      efficiency: 0.4
      exposure: 60 s
      half_angle: 90 deg # a mosaic, which covers any field
      range: 7 AU
      dark_current: 1 Hz
      read_noise: 10
      false_alarm_probability: 1e-9
      cells: 1e7
      jitter: 0.5 urad
      glint: 0.2
  - id: comb_camera
    physics_class: P1
    status: extrapolated
    sensor: {<<: *telescope, exposure: 1 h, passive: {band: [4 um, 5.2 um], zodiacal: true, host_residual: 0.01}}
  - id: long_wave_camera
    physics_class: P1
    status: extrapolated
    sensor: {<<: *telescope, exposure: 20 min, passive: {band: [8 um, 13 um], zodiacal: true, host_residual: 0.005}}
  - id: quantum_receiver
    physics_class: P2
    status: theoretical
    assumptions: [sorting light by spatial mode tells a hot spot from its host twice as well as an image can]
    sensor: {<<: *telescope, exposure: 1 h, dark_current: 0 Hz, read_noise: 0, passive: {band: [4 um, 5.2 um], zodiacal: true, host_residual: 0.005}}
  - id: lidar
    physics_class: P1
    status: extrapolated
    toughness: 1 TJ
    sensor: &lidar
      active: {wavelength: 1.064 um, power: 5 GW, range_error: 100 m, doppler_error: 0.1 m/s}
      aperture: 100 m
      efficiency: 0.4
      exposure: 1 h
      half_angle: 5 urad
      range: 7 AU
      false_alarm_probability: 1e-9
      cells: 1e4
      jitter: 0.3 nrad
      glint: 0.3
  - {id: wide_lidar, physics_class: P1, status: extrapolated, toughness: 1 TJ, sensor: {<<: *lidar, half_angle: 40 urad}}
  - id: watch_camera
    physics_class: P0
    status: demonstrated
    toughness: 1 TJ
    sensor: {<<: *telescope, aperture: 1 m, half_angle: 180 deg, passive: {band: [8 um, 13 um], zodiacal: true}}

  # Weapons and defences
  - id: phased_array
    physics_class: P2
    status: extrapolated
    assumptions: [a kilometre of emitters stays in phase to a twentieth of a wave]
    toughness: 1 TJ
    guard: {reach: 3e6 km, cycle: 30 min, kill_chance: 0.6, unready: 0.1}
    beam:
      power: 5 GW
      efficiency: 0.4
      wavelength: 1.064 um
      aperture: 100 m
      jitter: 5 nrad
      phased: {aperture: 1 km, jitter: 1 nrad, phase_error: 0.3 rad}
  - id: sail_driver
    physics_class: P2
    status: extrapolated
    assumptions: [a sail that absorbs one part in two thousand rides the beam for hours]
    toughness: 1 TJ
    recipe: {catalyst: 10 kg, energy: 1 TJ, machine_time: 8 days}
    launcher: {round: kestrel, rounds: 24, salvo: 4, speed: 100 km/s, efficiency: 0.002}
  - {id: kestrel_seeker, physics_class: P1, status: extrapolated, fuze: {radius: 15000 km, reliability: 0.55, window: 20 min}}
  - {id: bus_rack, physics_class: P1, status: extrapolated, guard: {reach: 300000 km, cycle: 10 min, kill_chance: 0.7, unready: 0.05}, launcher: {round: kill_vehicle, rounds: 24, salvo: 6, speed: 2 km/s, efficiency: 0.9}}
  - {id: vehicle_seeker, physics_class: P1, status: extrapolated, fuze: {radius: 15000 km, reliability: 0.45, window: 1 h}}
  - id: interceptor_cells
    physics_class: P1
    status: extrapolated
    toughness: 1 TJ
    recipe: {catalyst: 20 kg, energy: 100 GJ, machine_time: 4 days}
    guard: {reach: 3e6 km, cycle: 10 min, kill_chance: 0.7, unready: 0.1}
    launcher: {round: kill_vehicle, rounds: 16, speed: 5 km/s, efficiency: 0.9}
  - {id: dust_projector, physics_class: P1, status: extrapolated, toughness: 1 TJ, launcher: {round: dust_curtain, rounds: 2, speed: 1 m/s, efficiency: 0.9}}
  - {id: dust, physics_class: P1, status: extrapolated, debris: {flux: 1e-13 Hz/m^2, grain_energy: {lognormal: [500 kJ, 3]}, period: 10 days, screen: 0.4}}
  - {id: fragments, physics_class: P0, status: observed, debris: {flux: 1e-12 Hz/m^2, grain_energy: {lognormal: [1 MJ, 3]}, period: 10 days}}
  - {id: mine_layer, physics_class: P1, status: extrapolated, toughness: 1 TJ, launcher: {round: sleeper_mine, rounds: 2, speed: 1 m/s, efficiency: 0.9}}
  - {id: mine_pod, physics_class: P1, status: extrapolated, guard: {reach: 1e7 km, cycle: 10 min, kill_chance: 0.6}, launcher: {round: kill_vehicle, rounds: 4, speed: 5 km/s, efficiency: 0.9}}
  - {id: whipple_layer, physics_class: P0, status: demonstrated, recipe: {mass: 200 t, catalyst: 100 kg, energy: 10 TJ, machine_time: 12 days}, shield: {stops: 100 GJ}}
  - {id: storm_magnet, physics_class: P1, status: extrapolated, toughness: 1 TJ, magnet: {field_length: 0.4}}

  # Moving
  - {id: ion_thruster, physics_class: P0, status: demonstrated, engine: {propellant: 1 t, exhaust_speed: 30 km/s, efficiency: 0.6, thrust: 2 N, slice: 30 days}}
  - {id: tug_drive, physics_class: P1, status: extrapolated, engine: {propellant: 1500 t, exhaust_speed: 30 km/s, efficiency: 0.6, thrust: 4 kN, slice: 30 days}}
  - {id: tender_drive, physics_class: P1, status: extrapolated, engine: {propellant: 120 t, exhaust_speed: 40 km/s, efficiency: 0.6, thrust: 1.8 kN, slice: 30 days}}
  - id: bus_drive
    physics_class: P2
    status: extrapolated
    assumptions: [a power plant gives a kilowatt for each kilogram]
    engine: {propellant: 55 t, exhaust_speed: 50 km/s, efficiency: 0.6, thrust: 960 N, slice: 30 days}
  - id: fusion_drive
    physics_class: P2
    status: theoretical
    assumptions: [a magnetic nozzle sheds nearly all of its waste heat with the exhaust]
    engine: {propellant: 100 t, exhaust_speed: 200 km/s, efficiency: 0.6, thrust: 12 kN, slice: 30 days}

  # Living and making
  - {id: solar_farm, physics_class: P1, status: extrapolated, toughness: 1 TJ, collector: {area: 350 km^2, efficiency: 0.3}}
  - {id: rectenna, physics_class: P1, status: extrapolated, recipe: {mass: 500 t, catalyst: 1 t, energy: 20 TJ, machine_time: 14 days}, receiver: {diameter: 2 km, efficiency: 0.85}}
  - {id: array_loop, physics_class: P0, status: demonstrated, recipe: {mass: 300 t, catalyst: 1 t, energy: 20 TJ, machine_time: 14 days}, radiator: {area: 28000 m^2}}
  - {id: ark_loop, physics_class: P0, status: demonstrated, recipe: {mass: 300 t, catalyst: 1 t, energy: 20 TJ, machine_time: 14 days}, radiator: {area: 47500 m^2}}
  - {id: station_loop, physics_class: P0, status: demonstrated, toughness: 1 TJ, radiator: {area: 1e5 m^2}}
  - id: workshop
    physics_class: P1
    status: extrapolated
    toughness: 1 TJ
    works: {intake: 1 kg/s, compute: 1e15 Hz, radiates_at: 550 K, fed_by: manufacturing, mends: [rectenna, sail_driver]}
  - id: foundry
    physics_class: P1
    status: extrapolated
    works: {intake: 1 kg/s, compute: 1e15 Hz, radiates_at: 500 K, fed_by: logistics, mends: [interceptor_cells]}
    recipe: {mass: 1000 t, catalyst: 2 t, energy: 50 TJ, machine_time: 30 days}
  - {id: biosphere, physics_class: P1, status: extrapolated, toughness: 1 TJ, habitat: {reserve: 14 days, radiator_margin: 0.18, archive: true}}
  - {id: quarters, physics_class: P1, status: extrapolated, toughness: 1 TJ, habitat: {reserve: 60 days}}
  - {id: phase_clock, physics_class: P1, status: extrapolated, toughness: 1 TJ, clock: {}}
  - {id: root_clock, physics_class: P1, status: extrapolated, recipe: {mass: 2 t, catalyst: 2 t, energy: 1 TJ, machine_time: 30 days}, clock: {}}
  - {id: planning_core, physics_class: P1, status: extrapolated, toughness: 1 TJ, computer: {}}
  - {id: command_link, physics_class: P0, status: demonstrated, toughness: 1 TJ, radio: {beacon: 3 days}}
  - {id: unit_link, physics_class: P0, status: demonstrated, toughness: 1 TJ, radio: {}}

archetypes:
  - id: cold_eye # picket
    mass: 7 t
    radius: 5 m
    radar_cross_section: 20 m^2
    area: 48 m^2
    temperature: 300 K
    components: [{id: survey_camera}, {id: comb_camera}, {id: long_wave_camera}, {id: quantum_receiver}, {id: ion_thruster}, {id: unit_link}]
    controller: crew

  - id: helios # beam node
    mass: 2e9 kg
    radius: 3 km
    radar_cross_section: 1 km^2
    area: 1e4 m^2
    temperature: 450 K
    max_temperature: 700 K
    specific_heat: 290 J/kg/K # the hull is the heat store
    stored_energy: 120 TJ
    shatters_into: wreckage
    components:
      - id: solar_farm
      - id: phased_array
      - id: phase_clock
      - {id: array_loop, count: 12}
      - id: lidar
      - id: wide_lidar
      - id: watch_camera
      - id: sail_driver
      - id: workshop
      - id: unit_link
    controller: crew

  - {id: kestrel, mass: 10 kg, radius: 30 m, radar_cross_section: 100 m^2, area: 3 m^2, temperature: 400 K, components: [{id: kestrel_seeker}]} # sail interceptor
  - {id: kill_vehicle, mass: 200 kg, radius: 1 m, radar_cross_section: 1 m^2, area: 3 m^2, temperature: 250 K, components: [{id: vehicle_seeker}]}

  - id: mule # mass tug
    mass: 500 t
    radius: 50 m
    radar_cross_section: 1e4 m^2
    area: 3300 m^2
    temperature: 300 K
    holds: {feedstock: 600 t, catalyst: 10 t}
    components: [{id: tug_drive}, {id: unit_link}]
    controller: crew

  - id: thorn # kinetic bus
    mass: 40 t
    radius: 20 m
    radar_cross_section: 500 m^2
    area: 770 m^2
    temperature: 300 K
    stored_energy: 20 GJ
    components: [{id: bus_drive}, {id: bus_rack}, {id: watch_camera}, {id: unit_link}]
    controller: {crew: {reach: 100000 km}}

  - id: lantern # radiator tender
    mass: 250 t
    radius: 100 m
    strength: 1 kJ/kg
    radar_cross_section: 1e4 m^2
    area: 2000 m^2
    temperature: 300 K
    holds: {catalyst: 30 t}
    shatters_into: wreckage
    components: [{id: tender_drive}, {id: unit_link}]
    controller: crew

  - id: courier
    mass: 100 t
    radius: 30 m
    radar_cross_section: 1000 m^2
    area: 950 m^2
    temperature: 300 K
    components: [{id: fusion_drive}, {id: unit_link}]
    controller: {crew: {reach: 200000 km}}

  - id: bastion # asteroid foundry; the rock that it is buried in shows as strength, and not as mass
    mass: 2.4e9 kg
    radius: 500 m
    strength: 40 MJ/kg
    radar_cross_section: 1 km^2
    area: 1e4 m^2
    temperature: 300 K
    stored_energy: 10 GJ
    holds: {feedstock: 5000 t, catalyst: 50 t}
    components:
      - id: solar_farm
      - id: station_loop
      - {id: foundry, count: 2}
      - id: interceptor_cells
      - id: dust_projector
      - id: mine_layer
      - id: watch_camera
      - id: unit_link
    controller: crew

  - id: ark # continuity ark
    mass: 5e9 kg
    radius: 2 km
    radar_cross_section: 10 km^2
    area: 1e5 m^2
    temperature: 300 K
    holds: {people: 10000 t} # 100,000 of them
    shatters_into: wreckage
    components:
      - id: solar_farm
      - id: biosphere
      - {id: ark_loop, count: 12}
      - {id: whipple_layer, count: 3, built: 0}
      - id: storm_magnet
      - id: workshop
      - id: unit_link
    controller: crew

  - id: command_station
    mass: 1e9 kg
    radius: 2 km
    radar_cross_section: 10 km^2
    area: 1e4 m^2
    temperature: 300 K
    components:
      - id: solar_farm
      - id: station_loop
      - {id: rectenna, count: 6}
      - id: workshop
      - id: quarters
      - id: planning_core
      - id: command_link

  - {id: clock_cluster, mass: 1000 t, radius: 100 m, strength: 400 kJ/kg, radar_cross_section: 1e4 m^2, area: 1e3 m^2, temperature: 100 K, components: [{id: root_clock, count: 3}, {id: unit_link}]}
  - {id: relay, mass: 100 t, radius: 50 m, radar_cross_section: 1e3 m^2, area: 200 m^2, temperature: 280 K, components: [{id: unit_link}]}
  - {id: collector_farm, natural: true, mass: 100 t, radius: 10 km, radar_cross_section: 1 km^2, area: 1 km^2, temperature: 400 K}

  - {id: sleeper_mine, mass: 200 kg, radius: 1 m, radar_cross_section: 1 m^2, area: 3 m^2, temperature: 150 K, stored_energy: 3 GJ, lifetime: 90 days, components: [{id: mine_pod}, {id: watch_camera}]}
  - {id: dust_curtain, mass: 50 t, radius: 2e6 km, radar_cross_section: 1 m^2, area: 1 m^2, temperature: 200 K, lifetime: 30 days, components: [{id: dust}]}
  - {id: wreckage, mass: 1 t, radius: 300000 km, radar_cross_section: 1 m^2, area: 1 m^2, temperature: 200 K, lifetime: 30 days, components: [{id: fragments}]}

  # Civilians
  - {id: convoy, mass: 5000 t, radius: 100 m, strength: 1 kJ/kg, radar_cross_section: {lognormal: [3e3 m^2, 1.5]}, area: {lognormal: [6e4 m^2, 1.4]}, temperature: 300 K, holds: {people: 200 t}, shatters_into: wreckage, components: [{id: unit_link}]}
  - {id: mining_camp, mass: 500 t, radius: 50 m, strength: 10 kJ/kg, radar_cross_section: {lognormal: [3e3 m^2, 1.5]}, area: {lognormal: [6e3 m^2, 1.4]}, temperature: 370 K, holds: {people: 10 t}, shatters_into: wreckage, components: [{id: unit_link}]}
