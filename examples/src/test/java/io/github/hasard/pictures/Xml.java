package io.github.hasard.pictures;

import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.awt.geom.Path2D;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** An SVG document or a part of one, read back by an XML parser. */
record Xml(Element root) {
    static Xml of(View view) {
        return parse(Pictures.svg(view));
    }

    static Xml parse(String svg) {
        return Try.of(() -> DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(svg))))
                .map(document -> new Xml(document.getDocumentElement()))
                .get();
    }

    Seq<Element> all(String tag) {
        NodeList found = root.getElementsByTagName(tag);
        return List.range(0, found.getLength()).map(i -> (Element) found.item(i));
    }

    Seq<String> texts() {
        return all("text").map(Element::getTextContent);
    }

    Seq<String> titles() {
        return all("title").map(Element::getTextContent);
    }

    Seq<String> symbols() {
        return all("use").map(use -> use.getAttribute("href").substring(1));
    }

    Xml pane(String name) {
        return having("data-pane", name);
    }

    Seq<String> pieces() {
        return all("g").map(g -> g.getAttribute("data-piece")).reject(String::isEmpty);
    }

    Xml piece(String id) {
        return having("data-piece", id);
    }

    Xml ground(String id) {
        return having("data-place", id);
    }

    private Xml having(String attribute, String value) {
        return new Xml(
                all("g").filter(g -> g.getAttribute(attribute).equals(value)).single());
    }

    /** The groups whose tooltips begin with some words. */
    Seq<Xml> titled(String start) {
        return all("title")
                .filter(title -> title.getTextContent().startsWith(start))
                .map(title -> new Xml((Element) title.getParentNode()));
    }

    /** Where this part's origin lies in the whole document, as x and y. */
    double[] place() {
        double[] place = new double[2];
        for (Node node = root; node instanceof Element element; node = node.getParentNode()) {
            String[] words = element.getAttribute("transform").split("[(,)]", -1);
            if (words[0].equals("translate")) {
                place[0] += Double.parseDouble(words[1]);
                place[1] += Double.parseDouble(words[2]);
            }
        }
        return place;
    }

    /** This part's first polygon, in the whole document's coordinates. */
    Path2D outline() {
        double[] origin = place();
        var outline = new Path2D.Double();
        for (String point : all("polygon").head().getAttribute("points").split(" ", -1)) {
            double x = origin[0] + Double.parseDouble(point.substring(0, point.indexOf(',')));
            double y = origin[1] + Double.parseDouble(point.substring(point.indexOf(',') + 1));
            if (outline.getCurrentPoint() == null) {
                outline.moveTo(x, y);
            }
            outline.lineTo(x, y);
        }
        return outline;
    }
}
