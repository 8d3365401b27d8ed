services:
  - type: web
    name: feltside
    runtime: python
    plan: free
    buildCommand: scripts/install .tools/hosted
    startCommand: .tools/hosted/bin/feltside serve --host 0.0.0.0 --no-browser --log-json
    healthCheckPath: /healthz
    envVars:
      - key: PYTHON_VERSION
        value: 3.11.11
      # The free tier has no disk, so a SQLite file would vanish at every restart.
      - key: DATABASE_URL
        fromDatabase:
          name: feltside
          property: connectionString
      - key: FELTSIDE_TRUSTED_PROXIES
        value: 10.0.0.0/8
      # The free database holds 1 GB, and the free service has a fraction of one core.
      - key: FELTSIDE_MAX_STORAGE_MB
        value: "800"
      - key: FELTSIDE_MAX_SIMULATION_ROUNDS
        value: "0"

databases:
  - name: feltside
    plan: free
    ipAllowList: []
