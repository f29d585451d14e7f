package scenarios

// Library is the part of a file that another file can include.
type Library struct {
	Format       int          `yaml:"format" range:"[1,1]"`
	Include      []string     `yaml:"include" json:"-"`
	Sources      []Source     `yaml:"sources" json:"-"`
	Provenance   []Provenance `yaml:"provenance" json:"-"`
	Technologies []Technology `yaml:"technologies"`
	Archetypes   []Archetype  `yaml:"archetypes"`
}

// Source is where figures come from.
type Source struct {
	ID       string `yaml:"id"`
	Citation string `yaml:"citation"`
}

// Provenance says how far one parameter can be trusted.
type Provenance struct {
	Path           string   `yaml:"path"`
	Category       string   `yaml:"category" oneof:"epistemic aleatory scenario fictional numerical"`
	Confidence     string   `yaml:"confidence" oneof:"low medium high"`
	Sources        []string `yaml:"source_ids"`
	Interpretation string   `yaml:"interpretation,optional"`
}
