package gamefile

// A rule names kinds, and people rename kinds without going through the rules. So each kind that a rule
// names is also written with "learned_as", which goes on standing for it whatever its name becomes.

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"arcparse/learn/rules"
	"arcparse/pixels"
)

func (f *File) readRules(node *yaml.Node) error {
	items, err := asList(node, "rules")
	if err != nil {
		return err
	}
	if len(items) > MaxRules {
		return fault(items[MaxRules], "the file has more than the limit of %d rules", MaxRules)
	}
	for _, item := range items {
		keys, err := asMapping(item, "a rule", "name", "does", "art", "if", "unless", "held", "failed")
		if err != nil {
			return err
		}
		rule, err := f.readRule(keys)
		if err != nil {
			return err
		}
		if first, ok := f.ruleKeys[rule.Name]; ok {
			return fault(keys.get("name"), "the rule on line %d is named %q too", first.Line, rule.Name)
		}
		f.ruleKeys[rule.Name] = keys
		f.rules = append(f.rules, rule)
	}
	return nil
}

func (f *File) readRule(keys *mapping) (rule rules.Rule, err error) {
	if keys.get("name") == nil || keys.get("does") == nil {
		return rule, fault((*yaml.Node)(keys), `a rule needs a "name", and what it "does"`)
	}
	rule.Name, err = asName(keys.get("name"), MaxRuleNameLength)
	if err != nil {
		return rule, err
	}
	rule.Does, err = f.readEffect(keys)
	if err != nil {
		return rule, err
	}
	rule.If, err = f.readFacts(keys.get("if"), rule.Does)
	if err != nil {
		return rule, err
	}
	rule.Unless, err = f.readFacts(keys.get("unless"), rule.Does)
	if err != nil {
		return rule, err
	}
	if !rule.CanAct() {
		return rule, fault((*yaml.Node)(keys), "no action fits all of the rule %q; "+
			`"that way" is for arrow keys, and an action under "if" must be the only one`, rule.Name)
	}
	rule.Held, err = asCount(keys.get("held"), "held")
	if err != nil {
		return rule, err
	}
	rule.Failed, err = asCount(keys.get("failed"), "failed")
	return rule, err
}

func (f *File) readEffect(keys *mapping) (rules.Phrase, error) {
	effect, err := f.readPhrase(keys.get("does"), rules.ParseEffect)
	art := keys.get("art")
	switch {
	case err != nil:
		return effect, err
	case art == nil && effect.NeedsPicture():
		return effect, fault(keys.get("does"), `this rule needs the "art" of what it brings about`)
	case art == nil:
		return effect, nil
	case !effect.NeedsPicture():
		return effect, fault(art, `a rule that does this has no "art"`)
	}
	picture, err := readArt(art)
	if err != nil {
		return effect, err
	}
	return effect.WithPicture(picture), nil
}

// readFacts reads one phrase, or a list of them, of a rule with some effect.
func (f *File) readFacts(node *yaml.Node, effect rules.Phrase) (facts []rules.Phrase, err error) {
	if isNothing(node) {
		return nil, nil
	}
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	if len(items) > MaxConditions {
		return nil, fault(items[MaxConditions], "there are more than the limit of %d conditions", MaxConditions)
	}
	for _, item := range items {
		fact, err := f.readPhrase(item, rules.ParseFact)
		if err != nil {
			return nil, err
		}
		if fact.OfPiece() && !effect.OfPiece() {
			return nil, fault(item, `%q speaks of a piece, but %q happens to no piece`, fact, effect)
		}
		facts = append(facts, fact)
	}
	return facts, nil
}

// learnedName matches the names that the learner gives. A kind that was deleted may get its name again.
var learnedName = regexp.MustCompile(`^((` + anyColor + `)_)+\d+x\d+(_\d+)?$`)

var anyColor = strings.ReplaceAll(strings.Join(pixels.ColorNames[:], "|"), " ", "_")

func (f *File) readPhrase(node *yaml.Node, parse func(string) (rules.Phrase, error)) (p rules.Phrase, err error) {
	text, err := asText(node, "a phrase")
	if err != nil {
		return p, err
	}
	p, err = parse(text)
	if err != nil {
		return p, fault(node, "%w", err)
	}
	kind := p.Kind()
	if name, ok := f.names[kind]; ok {
		return p.WithKind(name), nil
	}
	if kind != "" && !learnedName.MatchString(kind) {
		return p, f.unknownKind(node, kind)
	}
	return p, nil
}

// setRules gives the file's rules new counts, and adds those that it lacks.
func (f *File) setRules(top *mapping, all []rules.Rule) {
	for _, rule := range all {
		keys := f.ruleKeys[rule.Name]
		if keys == nil {
			keys = f.newRule(rule)
			list := top.ensure("rules", yaml.SequenceNode)
			list.Content = append(list.Content, (*yaml.Node)(keys))
			top.set("version", plainNode(Version))
		}
		// A kind that was deleted may just have come back, under the name that an old rule has for it.
		for _, p := range slices.Concat(rule.If, rule.Unless, []rules.Phrase{rule.Does}) {
			if learnedName.MatchString(p.Kind()) {
				f.keepName(p.Kind())
			}
		}
		keys.set("held", plainNode(rule.Held))
		keys.set("failed", plainNode(rule.Failed))
	}
}

func (f *File) newRule(rule rules.Rule) *mapping {
	keys := &mapping{Kind: yaml.MappingNode}
	keys.set("name", textNode(rule.Name))
	f.setFacts(keys, "if", rule.If)
	keys.set("does", f.phraseNode(rule.Does))
	if rule.Does.NeedsPicture() {
		keys.set("art", artNode(rule.Does.Picture()))
	}
	f.setFacts(keys, "unless", rule.Unless)
	return keys
}

func (f *File) setFacts(keys *mapping, key string, facts []rules.Phrase) {
	for _, fact := range facts {
		list := keys.ensure(key, yaml.SequenceNode)
		list.Content = append(list.Content, f.phraseNode(fact))
	}
}

// phraseNode returns the node of a phrase, and sees to it that the kind in it can be renamed.
func (f *File) phraseNode(p rules.Phrase) *yaml.Node {
	f.keepName(p.Kind())
	return textNode(p.String())
}

// keepName puts a kind's name under its "learned_as".
func (f *File) keepName(kind string) {
	entries := f.entries[kind]
	if entries != nil && !slices.Contains(entries[0].aliases(), kind) {
		entries[0].addAlias(kind)
	}
}

// aliasNodes returns the names under "learned_as" of a kind's entry, which may be one or a list.
func (m *mapping) aliasNodes() []*yaml.Node {
	node := m.get("learned_as")
	switch {
	case node == nil:
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	default:
		return []*yaml.Node{node}
	}
}

func (m *mapping) aliases() (names []string) {
	for _, node := range m.aliasNodes() {
		names = append(names, node.Value)
	}
	return names
}

func (m *mapping) addAlias(name string) {
	node := textNode(name)
	if m.aliases() != nil {
		node = plainNode(append(m.aliases(), name))
		node.Style = yaml.FlowStyle
	}
	m.set("learned_as", node)
}
