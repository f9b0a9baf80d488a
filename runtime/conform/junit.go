package conform

import (
	"encoding/xml"
	"strings"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	Failure *junitReason `xml:"failure"`
	Skipped *junitReason `xml:"skipped"`
}

type junitReason struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	if c.Failure != nil {
		n.Failures++
	}
	if c.Skipped != nil {
		n.Skipped++
	}
}

// JUnit returns the results as JUnit XML, with a suite for each topic. A known failure counts as skipped.
func (s *Summary) JUnit() ([]byte, error) {
	var report junitReport
	suites := map[string]*junitSuite{}
	for _, r := range s.results {
		topic := r.Case.topic()
		if suites[topic] == nil {
			suites[topic] = &junitSuite{Name: topic}
			report.Suites = append(report.Suites, suites[topic])
		}
		c := junitCase{Name: r.Case.Name, Class: topic}
		firstLine, _, _ := strings.Cut(r.Why, "\n")
		switch {
		case r.Verdict == Skipped:
			c.Skipped = &junitReason{Message: r.Why}
		case r.Verdict == Failed && s.known.has(r.Case):
			c.Skipped = &junitReason{"a known failure", r.Why}
		case r.Verdict == Failed && strings.HasPrefix(firstLine, "---"):
			c.Failure = &junitReason{"the output differs", r.Why}
		case r.Verdict == Failed:
			c.Failure = &junitReason{firstLine, r.Why}
		}
		suites[topic].Cases = append(suites[topic].Cases, c)
		suites[topic].add(c)
		report.add(c)
	}
	data, err := xml.MarshalIndent(report, "", "\t")
	return []byte(xml.Header + string(data) + "\n"), err
}
