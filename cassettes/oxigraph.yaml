interactions:
- request:
    body: query=SELECT+?one+?true+?hinted+?end+WHERE+%7B+%7B+SELECT+?one+?true+?hinted+WHERE+%7B+%7B+VALUES+?one+%7B+1+%7D+BIND(?one+%3D+1+AS+?true)+%7D+UNION+%7B+%3Chttp://www.bigdata.com/queryHints%23Query%3E+%3Chttp://www.bigdata.com/queryHints%23optimizer%3E+%22None%22+.+BIND(1+AS+?hinted)+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["one","true","hinted","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"one":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"},"true":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Device"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://www.w3.org/2002/07/owl#Thing"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/width"},"o":{"type":"literal","value":"3.42","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/height"},"o":{"type":"literal","value":"2.4","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/type"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Main_battle_tank"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Ramses
        II tank","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Ramses_II_tank"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Egypt"},"name":{"type":"literal","value":"Egypt","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/Device%3E+%3Chttp://dbpedia.org/ontology/Weapon%3E+%3Chttp://dbpedia.org/resource/Main_battle_tank%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Device"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#subClassOf"},"o":{"type":"uri","value":"http://www.w3.org/2002/07/owl#Thing"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Device"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"device","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#subClassOf"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Device"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"weapon","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Main_battle_tank"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Main
        battle tank","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/height%3E+%3Chttp://dbpedia.org/ontology/origin%3E+%3Chttp://dbpedia.org/ontology/width%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/height"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"height","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/width"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"width","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?one+?true+?hinted+?end+WHERE+%7B+%7B+SELECT+?one+?true+?hinted+WHERE+%7B+%7B+VALUES+?one+%7B+1+%7D+BIND(?one+%3D+1+AS+?true)+%7D+UNION+%7B+%3Chttp://www.bigdata.com/queryHints%23Query%3E+%3Chttp://www.bigdata.com/queryHints%23optimizer%3E+%22None%22+.+BIND(1+AS+?hinted)+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["one","true","hinted","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"one":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"},"true":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Ramses+II+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Ramses+II+tank%22@en+%7D+VALUES+?key+%7B+%22Ramses+II+tank%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Ramses+II+tank%22@en+%7D+VALUES+?key+%7B+%22Ramses+II+tank%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Ramses+II+tank%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Ramses+II+tank%22@mul+%7D+VALUES+?key+%7B+%22Ramses+II+tank%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Ramses+II+tank%22@mul+%7D+VALUES+?key+%7B+%22Ramses+II+tank%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"literal","value":"Ramses
        II tank","xml:lang":"en"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","detail","title","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2049"},"o":{"type":"literal","value":"3.42","datatype":"http://www.w3.org/2001/XMLSchema#decimal"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://schema.org/version"},"o":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://schema.org/description"},"o":{"type":"literal","value":"Egyptian
        main battle tank","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"Ramses
        II tank","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2048"},"o":{"type":"literal","value":"2.4","datatype":"http://www.w3.org/2001/XMLSchema#decimal"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P279"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000001"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Ramses
        II","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/statement/value/P2048"},"o":{"type":"literal","value":"2.4","datatype":"http://www.w3.org/2001/XMLSchema#decimal"},"detail":{"type":"uri","value":"http://www.wikidata.org/entity/Q11573"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/statement/value/P2049"},"o":{"type":"literal","value":"3.42","datatype":"http://www.w3.org/2001/XMLSchema#decimal"},"detail":{"type":"uri","value":"http://www.wikidata.org/entity/Q11573"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q79"},"name":{"type":"literal","value":"Egypt","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Ramses+II%22@en+%7D+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Ramses+II+(Egyptian+tank)%22@en+%7D+VALUES+?key+%7B+%22Ramses+II+(Egyptian+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Ramses+II+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Ramses+II+(battle+tank)%22@en+%7D+VALUES+?key+%7B+%22Ramses+II+(battle+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Ramses+II+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Ramses+II+(tank)%22@en+%7D+VALUES+?key+%7B+%22Ramses+II+(tank)%22@en+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P2048%3E+%3Chttp://www.wikidata.org/prop/direct/P2049%3E+%3Chttp://www.wikidata.org/prop/direct/P495%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2048"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"height","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2049"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"width","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"origin","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"country
        of origin","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q79%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q79%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q79"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q79"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P27"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Ramses+II%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Ramses+II%22@en+%7D+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Ramses+II%22@en+%7D+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Ramses+II%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Ramses+II%22@mul+%7D+VALUES+?key+%7B+%22Ramses+II%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Ramses+II%22@mul+%7D+VALUES+?key+%7B+%22Ramses+II%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"literal","value":"Ramses
        II","xml:lang":"en"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000002"}},{"key":{"type":"literal","value":"Ramses
        II","xml:lang":"en"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q17216121"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000001%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000001"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P279"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q12876"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000001"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"main
        battle tank","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q12876%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q12876"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P279"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q728"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q12876"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"tank","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q728%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q728"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"weapon","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: "{\"head\":{\"vars\":[\"key\",\"p\",\"o\",\"name\",\"end\"]},\"results\":{\"bindings\":[{\"end\":{\"type\":\"literal\",\"value\":\"true\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#boolean\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"},\"o\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/Person\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"},\"o\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/MilitaryPerson\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"},\"o\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/Agent\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/deathYear\"},\"o\":{\"type\":\"literal\",\"value\":\"1960\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#gYear\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/birthDate\"},\"o\":{\"type\":\"literal\",\"value\":\"1873-08-13\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#date\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.w3.org/2000/01/rdf-schema#label\"},\"o\":{\"type\":\"literal\",\"value\":\"J\xF3zef
        Haller\",\"xml:lang\":\"en\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"},\"p\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/ontology/country\"},\"o\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/Poland\"},\"name\":{\"type\":\"literal\",\"value\":\"Poland\",\"xml:lang\":\"en\"}}]}}"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/MilitaryPerson%3E+%3Chttp://dbpedia.org/ontology/Person%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://dbpedia.org/ontology/MilitaryPerson"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#subClassOf"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Person"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/MilitaryPerson"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"military
        person","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Person"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#subClassOf"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Agent"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/Person"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"person","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/birthDate%3E+%3Chttp://dbpedia.org/ontology/country%3E+%3Chttp://dbpedia.org/ontology/deathYear%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/birthDate"},"p":{"type":"uri","value":"http://www.w3.org/2002/07/owl#equivalentProperty"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/P569"}},{"key":{"type":"uri","value":"http://dbpedia.org/ontology/birthDate"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"birth
        date","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22J%C3%B3zef+Haller%22@en+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22J%C3%B3zef+Haller%22@en+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22J%C3%B3zef+Haller%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22J%C3%B3zef+Haller%22@mul+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22J%C3%B3zef+Haller%22@mul+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: "{\"head\":{\"vars\":[\"key\",\"o\",\"about\",\"end\"]},\"results\":{\"bindings\":[{\"end\":{\"type\":\"literal\",\"value\":\"true\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#boolean\"}},{\"key\":{\"type\":\"literal\",\"value\":\"J\xF3zef
        Haller\",\"xml:lang\":\"en\"},\"o\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"}}]}}"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: "{\"head\":{\"vars\":[\"key\",\"p\",\"o\",\"name\",\"detail\",\"title\",\"end\"]},\"results\":{\"bindings\":[{\"end\":{\"type\":\"literal\",\"value\":\"true\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#boolean\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/statement/value/P570\"},\"o\":{\"type\":\"literal\",\"value\":\"1960-06-04T00:00:00Z\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#dateTime\"},\"detail\":{\"type\":\"literal\",\"value\":\"11\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#integer\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/statement/value/P569\"},\"o\":{\"type\":\"literal\",\"value\":\"1873-08-13T00:00:00Z\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#dateTime\"},\"detail\":{\"type\":\"literal\",\"value\":\"11\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#integer\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://schema.org/version\"},\"o\":{\"type\":\"literal\",\"value\":\"1\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#integer\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://schema.org/description\"},\"o\":{\"type\":\"literal\",\"value\":\"Polish
        general\",\"xml:lang\":\"en\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/direct/P569\"},\"o\":{\"type\":\"literal\",\"value\":\"1873-08-13T00:00:00Z\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#dateTime\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/direct/P31\"},\"o\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q5\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/direct/P570\"},\"o\":{\"type\":\"literal\",\"value\":\"1960-06-04T00:00:00Z\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#dateTime\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.w3.org/2000/01/rdf-schema#label\"},\"o\":{\"type\":\"literal\",\"value\":\"J\xF3zef
        Haller\",\"xml:lang\":\"en\"}},{\"key\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q900000017\"},\"p\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/prop/direct/P27\"},\"o\":{\"type\":\"uri\",\"value\":\"http://www.wikidata.org/entity/Q36\"},\"name\":{\"type\":\"literal\",\"value\":\"Poland\",\"xml:lang\":\"en\"}}]}}"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22J%C3%B3zef+Haller%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22J%C3%B3zef+Haller%22@en+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22J%C3%B3zef+Haller+(general)%22@en+%7D+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(general)%22@en+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: "{\"head\":{\"vars\":[\"key\",\"o\",\"end\"]},\"results\":{\"bindings\":[{\"end\":{\"type\":\"literal\",\"value\":\"true\",\"datatype\":\"http://www.w3.org/2001/XMLSchema#boolean\"}},{\"key\":{\"type\":\"literal\",\"value\":\"J\xF3zef
        Haller\",\"xml:lang\":\"en\"},\"o\":{\"type\":\"uri\",\"value\":\"http://dbpedia.org/resource/J\xF3zef_Haller\"}}]}}"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P27%3E+%3Chttp://www.wikidata.org/prop/direct/P569%3E+%3Chttp://www.wikidata.org/prop/direct/P570%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P27"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"country
        of citizenship","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P569"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"birth
        date","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P569"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"date
        of birth","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P570"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"death
        date","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P570"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"date
        of death","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q36%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q36%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q36"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P27"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q36"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P17"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q5%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q5"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"person","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q5"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"human","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://dbpedia.org/property/manufacturer"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"name":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"name":{"type":"literal","value":"Germany","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Device"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://www.w3.org/2002/07/owl#Thing"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/width"},"o":{"type":"literal","value":"3.37","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/type"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Main_battle_tank"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/weight"},"o":{"type":"literal","value":"42200000","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Leopard
        1","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/weight%3E+%3Chttp://dbpedia.org/property/manufacturer%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://dbpedia.org/ontology/weight"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"weight","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Leopard+1%22@en+%7D+VALUES+?key+%7B+%22Leopard+1%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Leopard+1%22@en+%7D+VALUES+?key+%7B+%22Leopard+1%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Leopard+1%22@mul+%7D+VALUES+?key+%7B+%22Leopard+1%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Leopard+1%22@mul+%7D+VALUES+?key+%7B+%22Leopard+1%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Germany%22@en+%7D+VALUES+?key+%7B+%22Germany%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Germany%22@en+%7D+VALUES+?key+%7B+%22Germany%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Germany%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Germany%22@mul+%7D+VALUES+?key+%7B+%22Germany%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Germany%22@mul+%7D+VALUES+?key+%7B+%22Germany%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Krauss-Maffei%22@en+%7D+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Krauss-Maffei%22@en+%7D+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Krauss-Maffei%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Krauss-Maffei%22@mul+%7D+VALUES+?key+%7B+%22Krauss-Maffei%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Krauss-Maffei%22@mul+%7D+VALUES+?key+%7B+%22Krauss-Maffei%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"key":{"type":"literal","value":"Germany","xml:lang":"en"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"}},{"key":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22leopard+1%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22leopard+1%22@en+%7D+VALUES+?key+%7B+%22leopard+1%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22leopard+1%22@en+%7D+VALUES+?key+%7B+%22leopard+1%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22leopard+1%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22leopard+1%22@mul+%7D+VALUES+?key+%7B+%22leopard+1%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22leopard+1%22@mul+%7D+VALUES+?key+%7B+%22leopard+1%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+%7D+LIMIT+5001+%7D+UNION+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+%7D+LIMIT+5001+%7D+%7D+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P17"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P176"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","detail","title","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://schema.org/version"},"o":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P31"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q6256"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Germany","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"},"p":{"type":"uri","value":"http://schema.org/version"},"o":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P36"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q64"},"name":{"type":"literal","value":"Berlin","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"name":{"type":"literal","value":"Leopard
        2","xml:lang":"mul"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P17"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q64"},"name":{"type":"literal","value":"Berlin","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P176"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"name":{"type":"literal","value":"Leopard
        2","xml:lang":"mul"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","detail","title","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P495"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q183"},"name":{"type":"literal","value":"Germany","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P176"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000003"},"name":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/statement/value/P2048"},"o":{"type":"literal","value":"3","datatype":"http://www.w3.org/2001/XMLSchema#decimal"},"detail":{"type":"uri","value":"http://www.wikidata.org/entity/Q11573"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/statement/value/P2067"},"o":{"type":"literal","value":"62.3","datatype":"http://www.w3.org/2001/XMLSchema#decimal"},"detail":{"type":"uri","value":"http://www.wikidata.org/entity/Q191118"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/statement/value/P2049"},"o":{"type":"literal","value":"3.75","datatype":"http://www.w3.org/2001/XMLSchema#decimal"},"detail":{"type":"uri","value":"http://www.wikidata.org/entity/Q11573"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2049"},"o":{"type":"literal","value":"3.75","datatype":"http://www.w3.org/2001/XMLSchema#decimal"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://schema.org/version"},"o":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://schema.org/description"},"o":{"type":"literal","value":"German
        main battle tank","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2067"},"o":{"type":"literal","value":"62.3","datatype":"http://www.w3.org/2001/XMLSchema#decimal"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2048"},"o":{"type":"literal","value":"3","datatype":"http://www.w3.org/2001/XMLSchema#decimal"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P279"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000001"}},{"key":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Leopard
        2","xml:lang":"mul"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P176%3E+%3Chttp://www.wikidata.org/prop/direct/P2067%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P176"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"manufacturer","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2067"},"p":{"type":"uri","value":"http://www.w3.org/2004/02/skos/core#altLabel"},"o":{"type":"literal","value":"weight","xml:lang":"en"}},{"key":{"type":"uri","value":"http://www.wikidata.org/prop/direct/P2067"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"mass","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2%22@en+%7D+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+(German+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+(German+tank)%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+(German+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+(battle+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+(battle+tank)%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+(battle+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+(tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+(tank)%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+(tank)%22@en+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"literal","value":"Leopard
        2","xml:lang":"en"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+(Germany+tank)%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+(Germany+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Leopard+2+tank%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Leopard+2+tank%22@en+%7D+VALUES+?key+%7B+%22Leopard+2+tank%22@en+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Germany%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Germany%22@en+%7D+VALUES+?key+%7B+%22Germany%22@en+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://xmlns.com/foaf/0.1/name%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/property/name%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/birthName%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/alias%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalName%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/originalTitle%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/longName%3E+%22Krauss-Maffei%22@en+%7D+UNION+%7B+?o+%3Chttp://dbpedia.org/ontology/synonym%3E+%22Krauss-Maffei%22@en+%7D+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","end"]},"results":{"bindings":[{"key":{"type":"literal","value":"Germany","xml:lang":"en"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Germany"}},{"key":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+%7D+LIMIT+5001+%7D+UNION+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+%7D+LIMIT+5001+%7D+%7D+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"p":{"type":"uri","value":"http://dbpedia.org/property/manufacturer"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/designer"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/country"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"count":{"type":"literal","value":"2","datatype":"http://www.w3.org/2001/XMLSchema#integer"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/capital"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Berlin"},"name":{"type":"literal","value":"Berlin","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Place"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Country"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Germany","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"key":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/designer"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"name":{"type":"literal","value":"Leopard
        2","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"p":{"type":"uri","value":"http://dbpedia.org/property/manufacturer"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"name":{"type":"literal","value":"Leopard
        1","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"name":{"type":"literal","value":"Leopard
        2","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_1"},"name":{"type":"literal","value":"Leopard
        1","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/country"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Berlin"},"name":{"type":"literal","value":"Berlin","xml:lang":"en"}},{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Device"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://www.w3.org/2002/07/owl#Thing"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://www.w3.org/1999/02/22-rdf-syntax-ns#type"},"o":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/height"},"o":{"type":"literal","value":"3","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/type"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Main_battle_tank"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/Weapon/width"},"o":{"type":"literal","value":"3750.0","datatype":"http://dbpedia.org/datatype/millimetre"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/weight"},"o":{"type":"literal","value":"62300000","datatype":"http://www.w3.org/2001/XMLSchema#double"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://www.w3.org/2000/01/rdf-schema#label"},"o":{"type":"literal","value":"Leopard
        2","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/designer"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Krauss-Maffei"},"name":{"type":"literal","value":"Krauss-Maffei","xml:lang":"en"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/origin"},"o":{"type":"uri","value":"http://dbpedia.org/resource/Germany"},"name":{"type":"literal","value":"Germany","xml:lang":"en"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","name","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","count","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/wikiPageWikiLink"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}},{"key":{"type":"uri","value":"http://dbpedia.org/resource/Leopard_2"},"p":{"type":"uri","value":"http://dbpedia.org/ontology/wikiPageRedirects"},"count":{"type":"literal","value":"1","datatype":"http://www.w3.org/2001/XMLSchema#integer"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/Weapon/width%3E+%3Chttp://dbpedia.org/ontology/designer%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","p","o","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Leopard+2%22@en+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Leopard+2%22@en+%7D+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Leopard+2%22@en+%7D+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.w3.org/2004/02/skos/core%23altLabel%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1477%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1448%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1476%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1705%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1559%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P1813%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P373%3E+%22Leopard+2%22@mul+%7D+UNION+%7B+?o+%3Chttp://www.wikidata.org/prop/direct/P225%3E+%22Leopard+2%22@mul+%7D+VALUES+?key+%7B+%22Leopard+2%22@mul+%7D+%7D+UNION+%7B+%7B+%7B+?o+%3Chttp://schema.org/name%3E+%22Leopard+2%22@mul+%7D+VALUES+?key+%7B+%22Leopard+2%22@mul+%7D+%7D+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D
    headers: {}
    method: POST
    uri: http://127.0.0.1/query
  response:
    body:
      string: '{"head":{"vars":["key","o","about","end"]},"results":{"bindings":[{"end":{"type":"literal","value":"true","datatype":"http://www.w3.org/2001/XMLSchema#boolean"}},{"key":{"type":"literal","value":"Leopard
        2","xml:lang":"mul"},"o":{"type":"uri","value":"http://www.wikidata.org/entity/Q900000004"}}]}}'
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Oxigraph/0.5.13
    status:
      code: 200
      message: OK
version: 1
