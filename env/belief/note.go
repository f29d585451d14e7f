package belief

import "github.com/solarwar/solarwar/scenarios"

// Note is a short message between the members of a campaign.
type Note struct {
	About   About
	Field   Field
	Subject int16
	Amount  float64
	Signs   [scenarios.MaxParties]Signs
}

// About says what a note is, and so what its subject and its amount mean.
type About uint8

// The kinds of note.
const (
	Offer        About = iota // of the [Terms] in Subject; none is a refusal. It was decided at the time Amount
	Disclosure                // Signs
	Escalation                // the sender has raised its ceiling by Subject
	Protection                // of the archetype Subject
	Quarantine                // of Field
	Request                   // for more authority
	Claim                     // of the letter's track, until the time Amount
	Finding                   // the track Amount is of the archetype Subject, or of nothing
	CivilianLoss              // by the hearer's side
	Alarm                     // the node Subject is stealing the hearer's key
	Founding                  // of a colony in Field
	Loss                      // of the sender, which held Amount rounds; Subject is its archetype if another side did it, and a sign marks a capture
	Exposure                  // the sender has been lit
	Arming                    // the sender holds Amount more rounds
	Posting                   // of a lookout
	Raid                      // throw a salvo at the site Subject, at the escalation Amount
	Halt                      // the spawn of the post Subject is to stop work until the time Amount
	Steal                     // the key of the mole's seat Subject
	Usurp                     // with that key
	Stolen                    // the answers to those
	Foiled
	Severed // the mole has no path; and none for good, if Amount is 1
)
