import { z } from 'zod';

// The page's security policy forbids `eval`. Zod reads this as each schema is made, so it is imported first.
z.config({ jitless: true });
