package syntax

import "fmt"

const (
	// nodesPerBlock are allocated at once.
	nodesPerBlock = 256
	// wideTable is the number of keys past which a table is indexed, not searched.
	wideTable = 24
	// Past these a file is no slip of typing, and only takes time to read.
	maxKeys, maxRepeats = 100_000, 100_000
)

func (p *parser) find(table *Node, key string) *Node {
	if len(table.Children) > wideTable {
		return p.wide[table][key]
	}
	return table.Child(key)
}

func (p *parser) add(parent place, key string, kind Kind) (place, error) {
	if parent.depth >= p.MaxDepth {
		return parent, p.fail("this is nested more than %d deep, which is the limit", p.MaxDepth)
	}
	if p.values++; p.values > p.MaxValues {
		return parent, p.tooManyValues()
	}
	// All that a skim holds is keys, so it counts those of inner tables too.
	if p.held++; parent.Kind == Table && len(parent.Children) >= maxKeys || p.Skim && p.held > maxKeys {
		return parent, p.fail("one table holds at most %d keys", maxKeys)
	}
	node := p.newNode()
	*node = Node{Key: key, Line: p.line, Kind: kind, Children: node.Children[:0]}
	if parent.Children == nil {
		parent.Children = make([]*Node, 0, 4)
	}
	parent.Children = append(parent.Children, node)
	if parent.Kind == Table && len(parent.Children) > wideTable {
		p.index(parent.Node)
	}
	return place{node, parent.depth + 1}, nil
}

func (p *parser) tooManyValues() error {
	return &Error{Line: int(p.line), Within: p.within, Cause: fmt.Sprintf("a file holds at most %d values", p.MaxValues), TooManyValues: true}
}

func (p *parser) newNode() (node *Node) {
	if last := len(p.spare) - 1; last >= 0 {
		node, p.spare = p.spare[last], p.spare[:last]
		return node
	}
	if len(p.block) == 0 {
		p.block = make([]Node, nodesPerBlock)
	}
	node, p.block = &p.block[0], p.block[1:]
	return node
}

// empty lets go of all that is under a node.
func (p *parser) empty(node *Node) {
	if len(node.Children) > wideTable {
		delete(p.wide, node)
	}
	for _, child := range node.Children {
		p.empty(child)
	}
	p.spare, p.held = append(p.spare, node.Children...), p.held-len(node.Children)
	node.Children = node.Children[:0]
}

func (p *parser) index(table *Node) {
	if p.wide[table] == nil {
		p.wide[table] = map[string]*Node{}
	}
	keys := p.wide[table]
	for _, child := range table.Children[len(keys):] {
		keys[child.Key] = child
	}
}

func (p *parser) addItem(list place, kind Kind) (place, error) {
	if p.Skim {
		p.empty(list.Node)
	}
	if list.depth > 1 {
		return p.add(list, list.Key, kind)
	}
	p.within = nil
	if most, limited := p.MaxItems[list.Key]; limited {
		if p.items[list.Key]++; p.items[list.Key] > most {
			return list, p.fail("a campaign holds at most %d %ss", most, list.Key)
		}
	}
	item, err := p.add(list, list.Key, kind)
	if err == nil {
		p.within = item.Node
	}
	return item, err
}
