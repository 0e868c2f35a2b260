process.env.ARCADE_RELEASE = '1';
