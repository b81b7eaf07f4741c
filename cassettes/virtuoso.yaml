interactions:
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22)))+%26%26+isIRI(?o)+%26%26+((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Main_battle_tank\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Ramses
        II tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/height\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\",
        \"value\": \"2.4\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/width\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\",
        \"value\": \"3.42\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Ramses_II_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/origin\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Egypt\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Egypt\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/height%3E+%3Chttp://dbpedia.org/ontology/origin%3E+%3Chttp://dbpedia.org/ontology/width%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/height\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"height\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/width\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"width\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/Device%3E+%3Chttp://dbpedia.org/ontology/Weapon%3E+%3Chttp://dbpedia.org/resource/Main_battle_tank%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"device\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"weapon\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Main_battle_tank\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Main
        battle tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#subClassOf\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2002/07/owl#Thing\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#subClassOf\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II+tank%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II+tank%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\":
        \"Ramses II tank\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+(1+%3D+1))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\",
        \"detail\", \"title\"] },\n  \"results\": { \"distinct\": false, \"ordered\":
        true, \"bindings\": [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P279\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000001\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Ramses
        II\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/version\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Ramses
        II tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/description\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Egyptian
        main battle tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2048\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"2.4\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2049\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3.42\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P495\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q79\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Egypt\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P2049\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3.42\" }\t, \"detail\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q11573\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q17216121\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P2048\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"2.4\" }\t, \"detail\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q11573\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q79%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+LIMIT+201+%7D+%7D+GROUP+BY+?key&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"count\"] },\n  \"results\":
        { \"distinct\": false, \"ordered\": true, \"bindings\": [\n    { \"key\":
        { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q79\" }\t,
        \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"2\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(Egyptian+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(battle+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [ ]
        } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000001%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000001\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"main
        battle tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000001\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P279\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q12876\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P2048%3E+%3Chttp://www.wikidata.org/prop/direct/P2049%3E+%3Chttp://www.wikidata.org/prop/direct/P495%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+10000&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2048\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"height\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2049\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"width\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P495\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"country
        of origin\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P495\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"origin\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q12876%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q12876\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"tank\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q12876\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P279\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q728\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q728%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q728\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"weapon\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22)))+%26%26+isIRI(?o)+%26%26+((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Agent\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/MilitaryPerson\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Person\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"J\\u00F3zef
        Haller\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/birthDate\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#date\",
        \"value\": \"1873-08-13\" }},\n    { \"key\": { \"type\": \"uri\", \"value\":
        \"http://dbpedia.org/resource/J\\u00F3zef_Haller\" }\t, \"p\": { \"type\":
        \"uri\", \"value\": \"http://dbpedia.org/ontology/deathYear\" }\t, \"o\":
        { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#gYear\",
        \"value\": \"1960\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/country\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Poland\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Poland\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/MilitaryPerson%3E+%3Chttp://dbpedia.org/ontology/Person%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/MilitaryPerson\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"military
        person\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Person\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"person\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/MilitaryPerson\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#subClassOf\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Person\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Person\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#subClassOf\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Agent\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\":
        \"J\\u00F3zef Haller\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/birthDate%3E+%3Chttp://dbpedia.org/ontology/country%3E+%3Chttp://dbpedia.org/ontology/deathYear%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/birthDate\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"birth
        date\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/birthDate\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2002/07/owl#equivalentProperty\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/P569\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+(1+%3D+1))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\",
        \"detail\", \"title\"] },\n  \"results\": { \"distinct\": false, \"ordered\":
        true, \"bindings\": [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P31\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q5\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"J\\u00F3zef
        Haller\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/version\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/description\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Polish
        general\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P569\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#dateTime\",
        \"value\": \"1873-08-13T00:00:00Z\" }},\n    { \"key\": { \"type\": \"uri\",
        \"value\": \"http://www.wikidata.org/entity/Q900000017\" }\t, \"p\": { \"type\":
        \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P570\" }\t, \"o\":
        { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#dateTime\",
        \"value\": \"1960-06-04T00:00:00Z\" }},\n    { \"key\": { \"type\": \"uri\",
        \"value\": \"http://www.wikidata.org/entity/Q900000017\" }\t, \"p\": { \"type\":
        \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P27\" }\t, \"o\":
        { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q36\" }\t,
        \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Poland\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P569\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#dateTime\",
        \"value\": \"1873-08-13T00:00:00Z\" }\t, \"detail\": { \"type\": \"typed-literal\",
        \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\", \"value\": \"11\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000017\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P570\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#dateTime\",
        \"value\": \"1960-06-04T00:00:00Z\" }\t, \"detail\": { \"type\": \"typed-literal\",
        \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\", \"value\": \"11\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q36%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+LIMIT+201+%7D+%7D+GROUP+BY+?key&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"count\"] },\n  \"results\":
        { \"distinct\": false, \"ordered\": true, \"bindings\": [\n    { \"key\":
        { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q36\" }\t,
        \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"2\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q5%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q5\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"human\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q5\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"person\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(general)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"J\\u00F3zef
        Haller\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/J\\u00F3zef_Haller\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P27%3E+%3Chttp://www.wikidata.org/prop/direct/P569%3E+%3Chttp://www.wikidata.org/prop/direct/P570%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+10000&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P569\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"date
        of birth\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P569\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"birth
        date\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P27\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"country
        of citizenship\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P570\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"date
        of death\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P570\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"death
        date\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22)))+%26%26+isIRI(?o)+%26%26+((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Main_battle_tank\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/weight\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\",
        \"value\": \"4.22e+07\" }},\n    { \"key\": { \"type\": \"uri\", \"value\":
        \"http://dbpedia.org/resource/Leopard_1\" }\t, \"p\": { \"type\": \"uri\",
        \"value\": \"http://dbpedia.org/ontology/width\" }\t, \"o\": { \"type\": \"typed-literal\",
        \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\", \"value\": \"3.37\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/origin\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/property/manufacturer\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Krauss-Maffei\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/weight%3E+%3Chttp://dbpedia.org/property/manufacturer%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/weight\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"weight\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+1%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+1%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22leopard+1%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22leopard+1%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Germany%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Germany%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\":
        \"Germany\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }},\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\":
        \"Krauss-Maffei\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+LIMIT+201+%7D+UNION+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+LIMIT+201+%7D+%7D+%7D+%7D+GROUP+BY+?key&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"count\"] },\n  \"results\":
        { \"distinct\": false, \"ordered\": true, \"bindings\": [\n    { \"key\":
        { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\" }\t,
        \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"2\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }\t, \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+(1+%3D+1))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+10000&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\",
        \"detail\", \"title\"] },\n  \"results\": { \"distinct\": false, \"ordered\":
        true, \"bindings\": [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P31\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q6256\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Krauss-Maffei\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/version\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/version\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P36\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q64\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Berlin\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+201+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+201+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P17\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q64\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Berlin\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P495\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"mul\", \"value\":
        \"Leopard 2\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P176\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"mul\", \"value\":
        \"Leopard 2\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?o+?p+?key+.+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+(1+%3D+1))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\",
        \"detail\", \"title\"] },\n  \"results\": { \"distinct\": false, \"ordered\":
        true, \"bindings\": [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P279\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000001\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"mul\", \"value\": \"Leopard
        2\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/version\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://schema.org/description\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"German
        main battle tank\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2048\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2049\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3.75\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2067\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"62.3\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P495\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q183\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P176\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000003\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Krauss-Maffei\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P2049\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3.75\" }\t, \"detail\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q11573\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P2048\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"3\" }\t, \"detail\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q11573\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/statement/value/P2067\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#decimal\",
        \"value\": \"62.3\" }\t, \"detail\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q191118\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/prop/direct/P176%3E+%3Chttp://www.wikidata.org/prop/direct/P2067%3E+%7D+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+10000&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P176\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"manufacturer\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2067\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"mass\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/prop/direct/P2067\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2004/02/skos/core#altLabel\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"weight\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(German+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(battle+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        2\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Germany%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [\n
        \   { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }},\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\":
        \"Krauss-Maffei\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(Germany+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+tank%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%22leopard+2%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))))+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [ ]
        } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+LIMIT+201+%7D+UNION+%7B+SELECT+?key+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+LIMIT+201+%7D+%7D+%7D+%7D+GROUP+BY+?key&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"count\"] },\n  \"results\":
        { \"distinct\": false, \"ordered\": true, \"bindings\": [\n    { \"key\":
        { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\" }\t,
        \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"3\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"count\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"2\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/country\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Berlin\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Berlin\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/origin\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/origin\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        2\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/property/manufacturer\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_1\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        1\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/designer\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        2\" }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22)))+%26%26+isIRI(?o)+%26%26+((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Country\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Place\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Krauss-Maffei\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/capital\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Berlin\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Berlin\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?o+?p+?key+.+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+201&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [ ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22)))+%26%26+isIRI(?o)+%26%26+((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"name\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Main_battle_tank\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Device\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/1999/02/22-rdf-syntax-ns#type\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Leopard
        2\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/Weapon/width\"
        }\t, \"o\": { \"type\": \"typed-literal\", \"datatype\": \"http://dbpedia.org/datatype/millimetre\",
        \"value\": \"3750.0\" }},\n    { \"key\": { \"type\": \"uri\", \"value\":
        \"http://dbpedia.org/resource/Leopard_2\" }\t, \"p\": { \"type\": \"uri\",
        \"value\": \"http://dbpedia.org/ontology/weight\" }\t, \"o\": { \"type\":
        \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\",
        \"value\": \"6.23e+07\" }},\n    { \"key\": { \"type\": \"uri\", \"value\":
        \"http://dbpedia.org/resource/Leopard_2\" }\t, \"p\": { \"type\": \"uri\",
        \"value\": \"http://dbpedia.org/ontology/height\" }\t, \"o\": { \"type\":
        \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#double\",
        \"value\": \"3.0\" }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/origin\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Germany\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Germany\"
        }},\n    { \"key\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Leopard_2\"
        }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/ontology/designer\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://dbpedia.org/resource/Krauss-Maffei\"
        }\t, \"name\": { \"type\": \"literal\", \"xml:lang\": \"en\", \"value\": \"Krauss-Maffei\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/ontology/Weapon/width%3E+%3Chttp://dbpedia.org/ontology/designer%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+10000&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\"] },\n
        \ \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\": [ ]
        } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=PREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?about+WHERE+%7B+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+UNION+%7B+SELECT+?key+?p+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+2%22@mul+%7D+?o+?p+?key+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22)))+%7C%7C+STR(?p)+%3D+%22http://schema.org/name%22)+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+501+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"key\", \"p\", \"o\", \"about\"]
        },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"key\": { \"type\": \"literal\", \"xml:lang\": \"mul\", \"value\":
        \"Leopard 2\" }\t, \"p\": { \"type\": \"uri\", \"value\": \"http://www.w3.org/2000/01/rdf-schema#label\"
        }\t, \"o\": { \"type\": \"uri\", \"value\": \"http://www.wikidata.org/entity/Q900000004\"
        }} ] } }"
    headers:
      Content-Type:
      - application/sparql-results+json
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
version: 1
