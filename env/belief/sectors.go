package belief

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Sector is what the looks at one tile of the sky have ruled out.
type Sector struct {
	Looked  float64                       // when last, s
	Cleared [scenarios.MaxClasses]float32 // the share of each class's objects that they would have found, then
}

// sectorPriors returns the share of the unseen objects that starts in each sector.
func sectorPriors(s *scenarios.Sectors) (priors []float32) {
	band := func(centre float64) float64 {
		edge := func(x float64) float64 { return math.Erf(x / (s.Spread * math.Sqrt2)) }
		return (edge(centre+s.Width/2) - edge(centre-s.Width/2)) / 2
	}
	for sector := range s.Count() {
		east, north := sectorOffset(s, sector)
		priors = append(priors, float32(band(east)*band(north)))
	}
	return priors
}

func sectorOffset(s *scenarios.Sectors, sector int) (east, north float64) {
	return (float64(sector%s.Columns) - float64(s.Columns-1)/2) * s.Width, (float64(s.Rows-1)/2 - float64(sector/s.Columns)) * s.Width
}

// Sector returns the line from the decider to the middle of a sector. They count east, then south.
func (v *View) Sector(sector int) vec.V {
	s := v.Model.Sectors
	line, _ := v.Here().Relative(v.Site(s.Around))
	east, north := line.Unit().Tangents()
	x, y := sectorOffset(s, sector)
	return line.Plus(x, east).Plus(y, north)
}

// Unseen fills in, for each class, the share of its objects expected in a sector and not yet found.
func (v *View) Unseen(sector int, byClass []float32) {
	s, prior, lasting := &v.Sectors[sector], v.Model.sectors[sector], v.Model.lasting(&v.Sectors[sector], v.Now)
	for class := range byClass {
		byClass[class] = prior * (1 - s.Cleared[class]*lasting)
	}
}

// lasting returns the share of what a sector's looks ruled out that drift has not since undone.
func (m *Model) lasting(s *Sector, now float64) float32 {
	turnover := float32(m.Sectors.Turnover)
	return turnover / (turnover + float32(math.Abs(now-s.Looked)))
}

// Surveyed marks a report as a look at a sector at a distance, with its chances of finding each class there.
func (m *Model) Surveyed(r *Report, sector int16, distance float64) {
	sensor := m.Technologies[r.Technology].Sensor
	faintest := Faintest(sensor, r.Sky, distance)
	r.Sector = sector
	for class := range m.Classes {
		r.Chances[class] = float32(m.Chance(class, sensor, faintest))
	}
}

// Faintest returns the log brightness at which a sensor, under a sky, has even odds of seeing an object at a distance.
func Faintest(sensor *scenarios.Sensor, sky, distance float64) float64 {
	receiver := sensor.Receiver(sky)
	return math.Log(receiver.CountsFor(sensor.Derived.Threshold) / sensor.Counts(1, distance))
}

// Chance returns the probability that a look finds an object of a class, given its [Faintest].
func (m *Model) Chance(class int, sensor *scenarios.Sensor, faintest float64) float64 {
	look, unsure := m.looks[class].features[sensor.Derived.Channel], 0.0
	if sensor.Passive != nil && sensor.Passive.ExpectedRange > 0 {
		unsure = 2 * sensor.Passive.RangeSpread
	}
	spread := math.Sqrt(float64(look.variance) + sensor.Glint*sensor.Glint + unsure*unsure)
	const hopeless = -4 // deviations
	if margin := (float64(look.mean) - faintest) / spread; margin > hopeless {
		return physics.DetectionProbability(margin, 0)
	}
	return 0
}

// survey notes a look at a sector.
func (v *View) survey(r *Report) {
	s := &v.Sectors[r.Sector]
	lasting := v.Model.lasting(s, r.Observer.Epoch)
	for class := range v.Model.Classes {
		s.Cleared[class] = 1 - (1-s.Cleared[class]*lasting)*(1-r.Chances[class])
	}
	s.Looked = max(s.Looked, r.Observer.Epoch)
}

// Clutter returns the variance, in counts², that subtracting a field's hosts leaves in a passive sensor's look from a distance.
func (m *Model) Clutter(sensor *scenarios.Sensor, field Field, distance float64) float64 {
	residual := sensor.Passive.Residual * sensor.Counts(float64(m.hostlight[field-1][sensor.Derived.Channel]), distance)
	return residual * residual
}
