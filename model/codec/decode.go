package codec

import (
	"encoding/base64"
	"reflect"
	"strings"

	"towerlands/model"
	"towerlands/model/codec/internal/syntax"
)

// decoder fills the model's structs from the parsed file.
type decoder struct {
	root *syntax.Node
	// within is the card, character or night that is being read.
	within     *syntax.Node
	references []reference
	unknown    int
	warnings   []Warning
}

func (d *decoder) value(node *syntax.Node, into reflect.Value) error {
	switch t := into.Type(); {
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		return d.value(node, into.Elem())
	case t.Kind() == reflect.Slice && !isBytes(t):
		return d.list(node, into)
	case t == resourceType && node.Kind == syntax.Quoted:
		var text string
		err := d.value(node, reflect.ValueOf(&text).Elem())
		into.Set(reflect.ValueOf(model.ParseResource(text)))
		return err
	case isTable(t):
		return d.table(node, into)
	case node.Kind == syntax.Table || node.Kind == syntax.List:
		return d.fail(node, "“%s” takes one value, not a list or a table", node.Key)
	case isBytes(t):
		return d.bytes(node, into)
	}
	if err := readScalar(node.Text, into); err != nil {
		return d.fail(node, "in “%s”, %v", node.Key, err)
	}
	return nil
}

func (d *decoder) bytes(node *syntax.Node, into reflect.Value) error {
	data, err := base64.StdEncoding.DecodeString(strings.ReplaceAll(strings.ReplaceAll(node.Text, " ", ""), "\t", ""))
	if err != nil {
		return d.fail(node, "“%s” is damaged; remove this picture to open the rest", node.Key)
	}
	if len(data) > maxPicture {
		return d.fail(node, "%v; add it in the app, which scales it down", errLargePicture)
	}
	if len(data) > 0 {
		into.SetBytes(data)
	}
	return nil
}

// list reads a list. A lone item needs no brackets around it.
func (d *decoder) list(node *syntax.Node, into reflect.Value) error {
	items := node.Children
	if node.Kind != syntax.List {
		items = []*syntax.Node{node}
	}
	if len(items) == 0 {
		return nil
	}
	outer := d.within
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if outer == nil {
			d.within = item
		}
		if err := d.value(item, into.Index(i)); err != nil {
			return err
		}
		d.noteReference(item, into.Index(i))
	}
	d.within = outer
	return nil
}

func (d *decoder) table(node *syntax.Node, into reflect.Value) error {
	s := shapeOf(into.Type())
	if node.Kind == syntax.List && len(node.Children) == 1 {
		node = node.Children[0] // [[heading]] where [heading] was meant
	}
	if node.Kind != syntax.Table {
		return d.fail(node, "“%s” takes keys with values, as in { %s = … }", node.Key, s.exampleKey())
	}
	for _, child := range node.Children {
		f, known := s.byKey[child.Key]
		if !known {
			if node != d.root || child.Key != formatKey {
				d.warnOfUnknown(child, s)
			}
			continue
		}
		if err := d.value(child, into.Field(f.index)); err != nil {
			return err
		}
		if f.index != s.id {
			d.noteReference(child, into.Field(f.index))
		}
	}
	for _, f := range s.fields {
		if f.required && node.Child(foldKey(f.key)) == nil {
			return d.fail(node, "“%s” is missing from this item of “%s”", f.key, node.Key)
		}
	}
	if into.Type() == characterType {
		return d.checkOneSheet(node)
	}
	return nil
}

func (d *decoder) checkOneSheet(character *syntax.Node) error {
	var first *syntax.Node
	for _, child := range character.Children {
		if new(model.Game).UnmarshalText([]byte(child.Key)) != nil {
			continue
		}
		if first != nil {
			return d.fail(child, "a character has the sheet of one game, and this one has both “%s” (line %d) and “%s”",
				first.Key, first.Line, child.Key)
		}
		first = child
	}
	return nil
}

func (s *shape) exampleKey() string {
	for _, f := range s.fields {
		if f.index != s.id {
			return f.key
		}
	}
	return "key"
}
