"""The store: schema, migrations and queries. All SQL is here."""
