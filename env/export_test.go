package env

import "github.com/solarwar/solarwar/env/internal/world"

// World lets tests reach in and change the truth.
func (e *Env) World() *world.World { return &e.world }
