interactions:
- request:
    body: query=SELECT+?one+?true+?hinted+?end+WHERE+%7B+%7B+SELECT+?one+?true+?hinted+WHERE+%7B+%7B+VALUES+?one+%7B+1+%7D+BIND(?one+%3D+1+AS+?true)+%7D+UNION+%7B+%3Chttp://www.bigdata.com/queryHints%23Query%3E+%3Chttp://www.bigdata.com/queryHints%23optimizer%3E+%22None%22+.+BIND(1+AS+?hinted)+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"one\", \"true\", \"hinted\",
        \"end\"] },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"one\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }\t, \"true\": { \"type\": \"typed-literal\", \"datatype\":
        \"http://www.w3.org/2001/XMLSchema#integer\", \"value\": \"1\" }},\n    {
        \"end\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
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
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.w3.org/2002/07/owl#Thing</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Main_battle_tank</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Weapon</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Ramses II tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/height</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">2.4</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/width</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">3.42</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Ramses_II_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Egypt</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Egypt</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Ramses_II_tank%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/Device%3E+%3Chttp://dbpedia.org/ontology/Weapon%3E+%3Chttp://dbpedia.org/resource/Main_battle_tank%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">device</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Weapon</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">weapon</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Main_battle_tank</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Main battle tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#subClassOf</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.w3.org/2002/07/owl#Thing</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Weapon</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#subClassOf</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/height%3E+%3Chttp://dbpedia.org/ontology/origin%3E+%3Chttp://dbpedia.org/ontology/width%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/height</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">height</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/width</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">width</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=SELECT+?one+?true+?hinted+?end+WHERE+%7B+%7B+SELECT+?one+?true+?hinted+WHERE+%7B+%7B+VALUES+?one+%7B+1+%7D+BIND(?one+%3D+1+AS+?true)+%7D+UNION+%7B+%3Chttp://www.bigdata.com/queryHints%23Query%3E+%3Chttp://www.bigdata.com/queryHints%23optimizer%3E+%22None%22+.+BIND(1+AS+?hinted)+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "\n{ \"head\": { \"link\": [], \"vars\": [\"one\", \"true\", \"hinted\",
        \"end\"] },\n  \"results\": { \"distinct\": false, \"ordered\": true, \"bindings\":
        [\n    { \"one\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
        \"value\": \"1\" }\t, \"true\": { \"type\": \"typed-literal\", \"datatype\":
        \"http://www.w3.org/2001/XMLSchema#integer\", \"value\": \"1\" }},\n    {
        \"end\": { \"type\": \"typed-literal\", \"datatype\": \"http://www.w3.org/2001/XMLSchema#integer\",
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
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II+tank%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II+tank%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><literal>Ramses II
        tank</literal></binding>\n   <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"detail\"/>\n
        \ <variable name=\"title\"/>\n  <variable name=\"end\"/>\n </head>\n <results
        distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P279</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000001</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Ramses II</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/version</uri></binding>\n   <binding
        name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Ramses II tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/description</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Egyptian main battle tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P2048</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">2.4</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P2049</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3.42</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q79</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Egypt</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P2049</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3.42</literal></binding>\n
        \  <binding name=\"detail\"><uri>http://www.wikidata.org/entity/Q11573</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P2048</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">2.4</literal></binding>\n
        \  <binding name=\"detail\"><uri>http://www.wikidata.org/entity/Q11573</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q17216121%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(Egyptian+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(battle+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Ramses+II+(tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"end\"/>\n </head>\n <results distinct=\"false\" ordered=\"true\">\n
        \ <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+FILTER(?key+IN+(%3Chttp://www.wikidata.org/prop/direct/P2048%3E,+%3Chttp://www.wikidata.org/prop/direct/P2049%3E,+%3Chttp://www.wikidata.org/prop/direct/P495%3E))+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P2048</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">height</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P2049</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">width</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">country of origin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">origin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q79%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q79%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q79</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q79</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P27</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Ramses+II%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><literal>Ramses II</literal></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q17216121</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><literal xml:lang=\"en\">Ramses
        II</literal></binding>\n   <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000002</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000001%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000001</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">main battle tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000001</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P279</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q12876</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q12876%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q12876</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q12876</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P279</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q728</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q728%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q728</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">weapon</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Agent</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/MilitaryPerson</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Person</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">J\xF3zef Haller</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/birthDate</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#date\">1873-08-13</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/deathYear</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#gYear\">1960</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/country</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Poland</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Poland</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/J%C3%B3zef_Haller%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/MilitaryPerson%3E+%3Chttp://dbpedia.org/ontology/Person%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/MilitaryPerson</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">military person</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Person</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">person</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/MilitaryPerson</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#subClassOf</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Person</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/Person</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#subClassOf</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Agent</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/birthDate%3E+%3Chttp://dbpedia.org/ontology/country%3E+%3Chttp://dbpedia.org/ontology/deathYear%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/birthDate</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">birth date</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/birthDate</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2002/07/owl#equivalentProperty</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/P569</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><literal xml:lang=\"en\">J\xF3zef
        Haller</literal></binding>\n   <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"detail\"/>\n
        \ <variable name=\"title\"/>\n  <variable name=\"end\"/>\n </head>\n <results
        distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P31</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q5</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">J\xF3zef Haller</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/version</uri></binding>\n   <binding
        name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/description</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Polish general</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P569</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#dateTime\">1873-08-13T00:00:00Z</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P570</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#dateTime\">1960-06-04T00:00:00Z</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P27</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q36</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Poland</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P569</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#dateTime\">1873-08-13T00:00:00Z</literal></binding>\n
        \  <binding name=\"detail\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">11</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000017</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P570</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#dateTime\">1960-06-04T00:00:00Z</literal></binding>\n
        \  <binding name=\"detail\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">11</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000017%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(Polish+general)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22J%C3%B3zef+Haller+(general)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"end\"/>\n </head>\n <results distinct=\"false\" ordered=\"true\">\n
        \ <result>\n   <binding name=\"key\"><literal xml:lang=\"en\">J\xF3zef Haller</literal></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/J\xF3zef_Haller</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+FILTER(?key+IN+(%3Chttp://www.wikidata.org/prop/direct/P27%3E,+%3Chttp://www.wikidata.org/prop/direct/P569%3E,+%3Chttp://www.wikidata.org/prop/direct/P570%3E))+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P569</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">date of birth</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P569</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">birth date</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P27</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">country of citizenship</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P570</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">date of death</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P570</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">death date</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q36%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q36%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q36</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P27</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q36</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P17</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q5%3E+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))))+%7D+LIMIT+2001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q5</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">human</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q5</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">person</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.w3.org/2002/07/owl#Thing</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Main_battle_tank</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Weapon</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Leopard 1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/weight</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">4.22e+07</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/width</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">3.37</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Germany</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/property/manufacturer</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Krauss-Maffei</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_1%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/weight%3E+%3Chttp://dbpedia.org/property/manufacturer%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/ontology/weight</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">weight</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+1%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+1%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Germany%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Germany%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><literal>Germany</literal></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><literal>Krauss-Maffei</literal></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22leopard+1%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22leopard+1%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+%7D+LIMIT+5001+%7D+UNION+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+%7D+LIMIT+5001+%7D+%7D+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P176</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P17</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+%7D+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+FILTER(?key+IN+(%3Chttp://www.wikidata.org/entity/Q183%3E,+%3Chttp://www.wikidata.org/entity/Q900000003%3E))+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"detail\"/>\n
        \ <variable name=\"title\"/>\n  <variable name=\"end\"/>\n </head>\n <results
        distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P31</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q6256</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Germany</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/version</uri></binding>\n   <binding
        name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Krauss-Maffei</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/version</uri></binding>\n   <binding
        name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P36</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q64</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Berlin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q183%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000003%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P17</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q64</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Berlin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"mul\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P176</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"mul\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?p+?o+?name+?detail+?title+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+?detail+?title+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22))+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/description%22,+%22http://schema.org/version%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22)))+%26%26+isIRI(?o)+%26%26+((1+%3D+1)+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?detail+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?key+?claim+?statement+.+?statement+?p+?node+.+?node+?holds+?o+.+?node+?details+?detail+.+FILTER(((STRSTARTS(STR(?claim),+%22http://www.wikidata.org/prop/P%22))))+FILTER(STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/statement/value%22))+FILTER(STR(?holds)+IN+(%22http://wikiba.se/ontology%23timeValue%22,+%22http://wikiba.se/ontology%23quantityAmount%22))+FILTER(STR(?details)+IN+(%22http://wikiba.se/ontology%23timePrecision%22,+%22http://wikiba.se/ontology%23quantityUnit%22))+FILTER+EXISTS+%7B+?statement+a+wikibase:BestRank+%7D+%7D+%7D+UNION+%7B+SELECT+?key+?title+WHERE+%7B+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+?article+schema:about+?key+%3B+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:name+?title+.+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"detail\"/>\n
        \ <variable name=\"title\"/>\n  <variable name=\"end\"/>\n </head>\n <results
        distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P279</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000001</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"mul\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/version</uri></binding>\n   <binding
        name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://schema.org/description</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">German main battle tank</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P2048</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P2049</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3.75</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P2067</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">62.3</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P495</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q183</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Germany</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/direct/P176</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000003</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Krauss-Maffei</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P2049</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3.75</literal></binding>\n
        \  <binding name=\"detail\"><uri>http://www.wikidata.org/entity/Q11573</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P2048</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">3</literal></binding>\n
        \  <binding name=\"detail\"><uri>http://www.wikidata.org/entity/Q11573</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.wikidata.org/prop/statement/value/P2067</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#decimal\">62.3</literal></binding>\n
        \  <binding name=\"detail\"><uri>http://www.wikidata.org/entity/Q191118</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+FILTER(((STRSTARTS(STR(?p),+%22http://www.wikidata.org/prop/direct/%22))+%26%26+!(STR(?p)+IN+(%22http://www.wikidata.org/prop/direct/P1889%22,+%22http://www.wikidata.org/prop/direct/P460%22,+%22http://www.wikidata.org/prop/direct/P935%22,+%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://www.wikidata.org/prop/direct/P2888%22,+%22http://www.wikidata.org/prop/direct/P31%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.wikidata.org/prop/direct/P279%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://www.wikidata.org/entity/Q900000004%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+wikibase:+%3Chttp://wikiba.se/ontology%23%3E%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+FILTER(?key+IN+(%3Chttp://www.wikidata.org/prop/direct/P176%3E,+%3Chttp://www.wikidata.org/prop/direct/P2067%3E))+?property+wikibase:directClaim+?key+%3B+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P279%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22,+%22mul%22)))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P176</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">manufacturer</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P2067</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">mass</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://www.wikidata.org/prop/direct/P2067</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2004/02/skos/core#altLabel</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">weight</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(German+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(battle+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"end\"/>\n </head>\n <results distinct=\"false\" ordered=\"true\">\n
        \ <result>\n   <binding name=\"key\"><literal>Leopard 2</literal></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(Germany+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+(Krauss-Maffei+tank)%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Leopard+2+tank%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"end\"/>\n </head>\n <results distinct=\"false\" ordered=\"true\">\n
        \ <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?o+?end+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Germany%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+WHERE+%7B+VALUES+?key+%7B+%22Krauss-Maffei%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://dbpedia.org/property/name%22,+%22http://dbpedia.org/ontology/birthName%22,+%22http://dbpedia.org/ontology/alias%22,+%22http://dbpedia.org/ontology/originalName%22,+%22http://dbpedia.org/ontology/originalTitle%22,+%22http://dbpedia.org/ontology/longName%22,+%22http://dbpedia.org/ontology/synonym%22))+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"end\"/>\n </head>\n <results distinct=\"false\" ordered=\"true\">\n
        \ <result>\n   <binding name=\"key\"><literal>Germany</literal></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><literal>Krauss-Maffei</literal></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+%7D+LIMIT+5001+%7D+UNION+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+%7D+LIMIT+5001+%7D+%7D+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/country</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/designer</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/property/manufacturer</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Country</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Place</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Germany</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Krauss-Maffei</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/capital</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Berlin</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Berlin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Germany%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Krauss-Maffei%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/country</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Berlin</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Berlin</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Leopard 1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/property/manufacturer</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Leopard_1</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Leopard 1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/designer</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER((isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22))+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22)))+%26%26+isIRI(?o)+%26%26+(((STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://dbpedia.org/resource/%22))+%26%26+!(STRSTARTS(STR(?o),+%22http://dbpedia.org/ontology/Wikidata:%22)))+%7C%7C+((STRSTARTS(STR(?o),+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2000/01/rdf-schema%23%22)+%7C%7C+STRSTARTS(STR(?o),+%22http://www.w3.org/2002/07/owl%23%22)))))+%7C%7C+(((STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22)))+%26%26+isIRI(?o)))+%7D+%7D+UNION+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+?key+?p+?o+.+FILTER(isIRI(?o)+%26%26+(!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+%7D+%7D+LIMIT+39001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://www.w3.org/2002/07/owl#Thing</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Main_battle_tank</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Device</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/1999/02/22-rdf-syntax-ns#type</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/ontology/Weapon</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://www.w3.org/2000/01/rdf-schema#label</uri></binding>\n
        \  <binding name=\"o\"><literal xml:lang=\"en\">Leopard 2</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/Weapon/width</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://dbpedia.org/datatype/millimetre\">3750.0</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/weight</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">6.23e+07</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/height</uri></binding>\n
        \  <binding name=\"o\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#double\">3.0</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/origin</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Germany</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Germany</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/designer</uri></binding>\n
        \  <binding name=\"o\"><uri>http://dbpedia.org/resource/Krauss-Maffei</uri></binding>\n
        \  <binding name=\"name\"><literal xml:lang=\"en\">Krauss-Maffei</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?name+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+?name+WHERE+%7B+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+FILTER((!(STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/property/wikiPage%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/ns/prov%23%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/abstract%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://dbpedia.org/ontology/thumbnail%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/depiction%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/isPrimaryTopicOf%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://xmlns.com/foaf/0.1/primaryTopic%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/dc/terms/subject%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2000/01/rdf-schema%23seeAlso%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2002/07/owl%23differentFrom%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://purl.org/linguistics/gold/%22)+%7C%7C+STRSTARTS(STR(?p),+%22http://www.w3.org/2003/01/geo/wgs84_pos%23geometry%22)+%7C%7C+STR(?p)+IN+(%22http://www.w3.org/2002/07/owl%23sameAs%22,+%22http://dbpedia.org/ontology/wikiPageRedirects%22,+%22http://dbpedia.org/ontology/wikiPageDisambiguates%22,+%22http://www.w3.org/1999/02/22-rdf-syntax-ns%23type%22,+%22http://dbpedia.org/ontology/type%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22))))+%7D+OPTIONAL+%7B+?o+%3Chttp://www.w3.org/2000/01/rdf-schema%23label%3E+?name+.+FILTER((LANG(?name)+IN+(%22%22,+%22en%22)))+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"name\"/>\n  <variable name=\"end\"/>\n </head>\n
        <results distinct=\"false\" ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal
        datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?count+?end+WHERE+%7B+%7B+SELECT+?key+?p+(COUNT(*)+AS+?count)+WHERE+%7B+%7B+SELECT+?key+?p+WHERE+%7B+%7B+SELECT+?o+?p+WHERE+%7B+?o+?p+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+LIMIT+5001+%7D+VALUES+?key+%7B+%3Chttp://dbpedia.org/resource/Leopard_2%3E+%7D+%7D+LIMIT+5001+%7D+%7D+GROUP+BY+?key+?p+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"count\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/wikiPageWikiLink</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"key\"><uri>http://dbpedia.org/resource/Leopard_2</uri></binding>\n
        \  <binding name=\"p\"><uri>http://dbpedia.org/ontology/wikiPageRedirects</uri></binding>\n
        \  <binding name=\"count\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0ASELECT+?key+?p+?o+?end+WHERE+%7B+%7B+SELECT+?key+?p+?o+WHERE+%7B+%7B+SELECT+DISTINCT+(IRI(?given)+AS+?key)+WHERE+%7B+VALUES+?given+%7B+%3Chttp://dbpedia.org/ontology/Weapon/width%3E+%3Chttp://dbpedia.org/ontology/designer%3E+%7D+%7D+%7D+?key+?p+?o+.+FILTER(((STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://xmlns.com/foaf/0.1/name%22,+%22http://www.w3.org/2000/01/rdf-schema%23subClassOf%22,+%22http://www.w3.org/2002/07/owl%23equivalentProperty%22,+%22http://www.w3.org/2002/07/owl%23equivalentClass%22,+%22http://www.w3.org/2000/01/rdf-schema%23domain%22,+%22http://www.w3.org/2000/01/rdf-schema%23range%22)))+%26%26+(isIRI(?o)+%7C%7C+(isLiteral(?o)+%26%26+(LANG(?o)+IN+(%22%22,+%22en%22)))))+%7D+LIMIT+9999+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:dbpedia&timeout=20000
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"p\"/>\n  <variable
        name=\"o\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
- request:
    body: query=DEFINE+sql:select-option+%22order,+loop%22%0APREFIX+schema:+%3Chttp://schema.org/%3E%0ASELECT+?key+?o+?about+?end+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+2%22@en+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+UNION+%7B+SELECT+?key+?o+?about+WHERE+%7B+%7B+VALUES+?key+%7B+%22Leopard+2%22@mul+%7D+?o+?p+?key+.+FILTER(STR(?p)+IN+(%22http://www.w3.org/2000/01/rdf-schema%23label%22,+%22http://www.w3.org/2004/02/skos/core%23altLabel%22,+%22http://www.wikidata.org/prop/direct/P1477%22,+%22http://www.wikidata.org/prop/direct/P1448%22,+%22http://www.wikidata.org/prop/direct/P1476%22,+%22http://www.wikidata.org/prop/direct/P1705%22,+%22http://www.wikidata.org/prop/direct/P1559%22,+%22http://www.wikidata.org/prop/direct/P1813%22,+%22http://www.wikidata.org/prop/direct/P373%22,+%22http://www.wikidata.org/prop/direct/P225%22,+%22http://schema.org/name%22))+%7D+OPTIONAL+%7B+?o+schema:isPartOf+%3Chttps://en.wikipedia.org/%3E+%3B+schema:about+?about+.+%7D+%7D+LIMIT+1001+%7D+%7D+%7D+UNION+%7B+BIND(1+%3D+1+AS+?end)+%7D+%7D&default-graph-uri=urn:wikidata
    headers: {}
    method: POST
    uri: http://127.0.0.1/sparql
  response:
    body:
      string: "<sparql xmlns=\"http://www.w3.org/2005/sparql-results#\" xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\"
        xsi:schemaLocation=\"http://www.w3.org/2001/sw/DataAccess/rf1/result2.xsd\">\n
        <head>\n  <variable name=\"key\"/>\n  <variable name=\"o\"/>\n  <variable
        name=\"about\"/>\n  <variable name=\"end\"/>\n </head>\n <results distinct=\"false\"
        ordered=\"true\">\n  <result>\n   <binding name=\"key\"><literal>Leopard 2</literal></binding>\n
        \  <binding name=\"o\"><uri>http://www.wikidata.org/entity/Q900000004</uri></binding>\n
        \ </result>\n  <result>\n   <binding name=\"end\"><literal datatype=\"http://www.w3.org/2001/XMLSchema#integer\">1</literal></binding>\n
        \ </result>\n </results>\n</sparql>"
    headers:
      Content-Type:
      - application/sparql-results+xml; charset=UTF-8
      Server:
      - Virtuoso/07.20.3229 (Linux) x86_64-pc-linux-gnu
    status:
      code: 200
      message: OK
version: 1
